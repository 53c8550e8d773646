// @ts-check
// The job of making a picture.

import { choices } from "./choices.js";
import { asPng } from "./files.js";
import { $$, form } from "./page.js";
import { showGame, showPictures } from "./preview.js";
import { ask } from "./python.js";
import { chosenFields, replyTo } from "./replies.js";

/** @param {AbortSignal} signal */
async function showPicture(signal) {
  const { views, view, fields } = await ask("draw.offer", choices(), { signal });
  for (const choice of $$("[name=view]")) choice.parentNode.hidden = !views.includes(choice.value);
  form.elements.view.value = view;
  if (fields.includes("size") && form.elements.size.value === "own") fields.push("pixels");
  for (const part of $$("#view-fields [data-field]")) part.hidden = !fields.includes(part.dataset.field);

  const reply = await replyTo("draw.picture", chosenFields(), { signal });
  const { svg, animated, game } = reply.files;
  for (const button of $$("[data-call='draw.picture']")) {
    button.hidden = !reply.files[button.dataset.file.replace("png", "svg")];
  }
  if (game) showGame(game.content);
  else await showPictures(view, reply.steps ?? [[(svg ?? animated).content, reply.alt]], signal);
  return reply;
}

/** @type {import("./replies.js").Job["make"]} */
async function makePicture(call, file) {
  const { files, size } = await replyTo(call, chosenFields());
  return file === "png" ? files.svg && asPng(files.svg, size) : files[file];
}

export const PICTURE_JOB = { show: showPicture, make: makePicture };
