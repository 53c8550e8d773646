// @ts-check
// The job of making a picture.

import { choices, restore } from "./choices.js";
import { asPng } from "./files.js";
import { Projector } from "./film.js";
import { asGif } from "./gif.js";
import { importPart } from "./network.js";
import { $$, Failure, form, say } from "./page.js";
import { showGame, showPictures } from "./preview.js";
import { ask } from "./python.js";
import { chosenFields, replyTo } from "./replies.js";
import { hideProgress, offerStop, showProgress } from "./status.js";
import { asVideo } from "./video.js";

/** @type {Record<string, string>} The file of Python's from which the browser makes each of its own. */
const MADE_FROM = { png: "svg", gif: "animated", mp4: "animated" };
const ENCODERS = { gif: { library: "omggif.js", encode: asGif }, mp4: { library: "mediabunny.js", encode: asVideo } };
const BREATH_MILLISECONDS = 50;
const OF_ONE_PUZZLE = ["moves", "upto", "notes", "highlight"];

/** @type {Map<string, Record<string, string | string[]>>} The choices with which each puzzle was last drawn. */
const drawnWith = new Map();
let lastPuzzle = "";

/**
 * Put aside the moves that were drawn for another puzzle, and bring back this one's. Says if it did.
 * @param {string} puzzle
 */
function changeMovesFor(puzzle) {
  const [now, before, own] = [choices(), drawnWith.get(lastPuzzle), drawnWith.get(puzzle)];
  if (puzzle === lastPuzzle) return false;
  lastPuzzle = puzzle;
  const stale = OF_ONE_PUZZLE.filter((name) => now[name] === (before?.[name] ?? "") && now[name] !== (own?.[name] ?? ""));
  if (stale.length) restore(Object.fromEntries(stale.map((name) => [name, own?.[name] ?? ""])));
  return stale.length > 0;
}

/** @param {AbortSignal} signal */
async function showPicture(signal) {
  const { puzzle, views, view, fields } = await ask("draw.offer", choices(), { signal });
  if (changeMovesFor(puzzle)) return {};
  for (const choice of $$("[name=view]")) choice.parentNode.hidden = !views.includes(choice.value);
  form.elements.view.value = view;
  if (fields.includes("size") && form.elements.size.value === "own") fields.push("pixels");
  for (const part of $$("#view-fields [data-field]")) part.hidden = !fields.includes(part.dataset.field);

  const reply = await replyTo("draw.picture", chosenFields(), { signal });
  drawnWith.set(puzzle, choices());
  const { svg, animated, game } = reply.files;
  for (const button of $$("[data-call='draw.picture']")) {
    button.hidden = !reply.files[MADE_FROM[button.dataset.file] ?? button.dataset.file];
  }
  if (game) showGame(game.content);
  else await showPictures(view, reply.steps ?? [[(svg ?? animated).content, reply.alt]], signal);
  return reply;
}

/** Let the page answer. A timer would crawl in a tab that is out of sight. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** @type {(format: "gif" | "mp4", fields: object) => Promise<import("./replies.js").Download>} */
async function makeFilm(format, fields) {
  const { library, encode } = ENCODERS[format];
  const [{ stem, film }, encoder] = await Promise.all([replyTo("draw.film", fields), importPart(library)]);
  let [isStopped, breathed] = [false, 0];
  /** @param {number} share */
  async function onProgress(share) {
    if (performance.now() - breathed < BREATH_MILLISECONDS) return;
    showProgress(say("encoding", { format: format.toUpperCase() }), share);
    offerStop(() => (isStopped = true));
    await breathe();
    breathed = performance.now();
    if (isStopped) throw new Failure("stopped");
  }
  try {
    return { name: `${stem}.${format}`, content: await encode(await Projector.load(JSON.parse(film), onProgress), encoder) };
  } finally {
    hideProgress();
    offerStop();
  }
}

let lastFilm = Promise.resolve();

/** @type {import("./replies.js").Job["make"]} */
async function makePicture(call, file) {
  const fields = chosenFields();
  const { files, size } = await replyTo(call, fields);
  if (!files[MADE_FROM[file] ?? file]) return;
  if (file !== "gif" && file !== "mp4") return file === "png" ? asPng(files.svg, size) : files[file];
  // One at a time, as they share the progress bar.
  const film = lastFilm.then(() => makeFilm(file, fields));
  lastFilm = film.then(() => {}, () => {});
  return film;
}

export const PICTURE_JOB = { show: showPicture, make: makePicture };
