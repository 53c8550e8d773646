// Files in and out. The browser also makes PNG files, in place of Pillow.

import { $, Failure, element, say, settings, showProblem } from "./page.js";
import { attempt } from "./status.js";

const TYPES = { svg: "image/svg+xml", pdf: "application/pdf", png: "image/png" };

export function save({ name, content }) {
  const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file, or some bytes or text, as a request holds it. */
export async function asUpload(name, content) {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    Object.assign(reader, { onload: resolve, onerror: reject }).readAsDataURL(new Blob([content]));
  });
  return { name, base64: reader.result.split(",")[1] ?? "" };
}

/** Call `open` with each file that is chosen for this field, or dropped on it. */
export function onFile(field, open) {
  const input = $(`#${field}`);
  const zone = input.parentNode;
  const take = (file) =>
    attempt(async () => {
      showProblem(field);
      if (file.size > settings.fileBytes) throw new Failure("fileTooLarge", say("fileTooLarge"), field);
      await open(file);
    });
  input.onchange = async () => {
    if (input.files[0]) await take(input.files[0]);
    input.value = "";
  };
  zone.ondragenter = () => zone.classList.add("over");
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = ({ dataTransfer }) => {
    zone.classList.remove("over");
    if (dataTransfer.files[0] && !input.disabled) take(dataTransfer.files[0]);
  };
}

// Otherwise the browser would leave the page, to show a file that missed its field.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}

export async function imageOf(blob) {
  const image = element("img", { src: URL.createObjectURL(blob) });
  try {
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}

export const svgImage = (bytes) => imageOf(new Blob([bytes], { type: TYPES.svg }));

export function canvasWith(image, width, height) {
  const canvas = element("canvas", { width, height });
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return canvas;
}

export async function asPng(svg, [width, height]) {
  const image = await svgImage(svg.content);
  const content = await new Promise((resolve) => canvasWith(image, width, height).toBlob(resolve)).catch(
    () => null,
  );
  if (!content) throw new Failure("tooLarge");
  return { name: svg.name.replace(/svg$/, "png"), content };
}
