// Shows what will be downloaded. PDF.js draws the pages, for tablets show no PDF inside a page.

import { svgImage } from "./files.js";
import { addressOf, importPart, need } from "./network.js";
import { $, element, say } from "./page.js";

const stage = $("#stage");
const waiting = stage.firstElementChild;
let reader, tidy, shownKind;

/** Load PDF.js, and give a function that opens a PDF. */
export async function loadPdfReader(signal) {
  async function start(workerScript) {
    const pdfjs = await importPart("pdf.js");
    const port = new Worker(addressOf(workerScript), { type: "module" });
    const worker = new pdfjs.PDFWorker({ port, verbosity: 0 });
    return (data) => pdfjs.getDocument({ data, worker, verbosity: 0, isEvalSupported: false }).promise;
  }
  const [workerScript] = await need(["pdf.worker.js", "pdf.js"], signal);
  return (reader ??= start(workerScript));
}

/** Fill the stage. The same `kind` of thing keeps its scrolling, so that a change can be seen. */
function put(kind, children, onRemoval) {
  const top = kind === shownKind ? stage.scrollTop : 0;
  tidy?.();
  [tidy, shownKind] = [onRemoval, kind];
  stage.replaceChildren(...children);
  stage.scrollTop = top;
}

async function canvasOf(page) {
  const scale = (Math.min(stage.clientWidth, 800) * Math.max(devicePixelRatio, 1.5)) / page.view[2];
  const viewport = page.getViewport({ scale });
  const canvas = element("canvas", { width: viewport.width, height: viewport.height });
  await page.render({ canvas, viewport }).promise;
  return canvas;
}

function frameOf(page, total) {
  const frame = element("div", { className: "page" });
  frame.style.aspectRatio = `${page.view[2]} / ${page.view[3]}`;
  frame.setAttribute("role", "img");
  frame.setAttribute("aria-label", say("page", { number: page.pageNumber, total }));
  return frame;
}

/** Show a PDF. Only the pages in sight are drawn, for a class set can have hundreds. */
export async function showPdf(kind, bytes, signal) {
  const pdf = await (await loadPdfReader())(bytes.slice());
  const pages = await Promise.all(Array.from({ length: pdf.numPages }, (_, at) => pdf.getPage(at + 1)));
  const frames = pages.map((page) => frameOf(page, pages.length));
  const draw = async (at) => frames[at]?.replaceChildren(await canvasOf(pages[at]));
  const inSight = [...stage.children].findIndex((old) => old.offsetTop + old.offsetHeight > stage.scrollTop);
  await draw(kind === shownKind ? Math.max(inSight, 0) : 0);
  if (signal.aborted) return pdf.destroy();

  const watcher = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes) {
        if (!isIntersecting) target.replaceChildren();
        // Drawing is broken off if another document takes this one's place.
        else if (!target.firstChild) draw(frames.indexOf(target)).catch(() => {});
      }
    },
    { root: stage, rootMargin: "50% 0px" },
  );
  put(kind, frames, () => {
    watcher.disconnect();
    pdf.destroy();
  });
  for (const frame of frames) watcher.observe(frame);
}

/** Show pictures, each given as its SVG and its description. */
export async function showPictures(kind, pictures, signal) {
  const images = await Promise.all(
    pictures.map(async ([svg, alt]) => Object.assign(await svgImage(svg), { alt })),
  );
  if (!signal.aborted) put(kind, images);
}

export function showGame(html) {
  const srcdoc = new TextDecoder().decode(html);
  put("game", [element("iframe", { sandbox: "allow-scripts", title: say("game"), srcdoc })]);
}

export function showNothing() {
  put("nothing", [waiting]);
}
