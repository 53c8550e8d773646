// The four jobs: what each asks of frogviz, shows, and gives to download.

import { choices, choose, job, watchChoices } from "./choices.js";
import { asPng, save } from "./files.js";
import { logo, watchLogo } from "./logo.js";
import { markingFields, showGrid, watchMarking } from "./marking.js";
import { $, $$, copy, element, form, say, showNotes, showProblem } from "./page.js";
import { loadPdfReader, showGame, showNothing, showPdf, showPictures } from "./preview.js";
import { keepPrinted, readNames, watchPupils } from "./pupils.js";
import { ask } from "./python.js";
import { attempt, setStatus } from "./status.js";
import { keep, work } from "./work.js";

const TYPING_PAUSE = 350;
let current, pause;
const replies = new Map();

function fieldsFor(file) {
  const { show, ...fields } = choices();
  if (job() === "marking") return { ...markingFields(), file };
  if (job() === "set") Object.assign(fields, { pupils: work.pupils, printed: work.printed });
  if (fields.size === "own") fields.size = fields.pixels;
  return { ...fields, logo: logo({ forGame: fields.view === "game" }) };
}

/** Ask Python, unless the choices are as they were. So the preview and the downloads share one reply. */
async function replyTo(call, file, signal) {
  signal?.throwIfAborted();
  const fields = fieldsFor(file);
  const question = JSON.stringify(fields);
  if (replies.get(call)?.question === question) return replies.get(call).reply;
  const libraries = ["lesson", "set"].includes(job()) ? ["typst"] : [];
  const reply = await ask(call, fields, { signal, libraries });
  replies.set(call, { question, reply });
  return reply;
}

function showCommands({ commands = {}, needs = [] }) {
  const button = (label, onclick) => element("button", { type: "button", onclick }, label);
  const line = (text) =>
    element(
      "li",
      {},
      element("code", { dir: "ltr" }, text),
      button(say("copy"), ({ target }) => copy(text, target)),
    );
  $("#commands ul").replaceChildren(...Object.values(commands).map(line));
  $("#needs .row").replaceChildren(...needs.map((file) => button(file.name, () => save(file))));
  $("#needs").hidden = !needs.length;
  $("#commands").hidden = !Object.keys(commands).length;
}

async function showDocument(signal) {
  const tabs = form.elements.show;
  if ($("[name=show]:checked").closest("[hidden]")) tabs.value = "sheets";
  const callFor = (file) => $(`.downloads[data-jobs=${job()}] [data-file=${file}]`).dataset.call;
  const [sheets] = await Promise.all([replyTo(callFor("sheets"), "sheets", signal), loadPdfReader()]);
  const { files } = await replyTo(callFor(tabs.value), tabs.value, signal);
  await showPdf(job() + tabs.value, files[tabs.value].content, signal);
  return sheets;
}

async function showSet(signal) {
  await readNames(signal);
  if (!work.pupils.length) {
    showNothing();
    $("#printed").hidden = true;
    return { empty: "noPupils" };
  }
  const reply = await showDocument(signal).catch((error) => {
    if (error.field === "printed") $("#printed").hidden = false;
    throw error;
  });
  $("#printed").hidden = !work.printed[reply.files.record.name];
  return reply;
}

async function showPicture(signal) {
  const { views, view, fields } = await ask("draw.offer", choices(), { signal });
  for (const choice of $$("[name=view]")) choice.parentNode.hidden = !views.includes(choice.value);
  form.elements.view.value = view;
  if (fields.includes("size") && form.elements.size.value === "own") fields.push("pixels");
  for (const part of $$("#view-fields [data-field]")) part.hidden = !fields.includes(part.dataset.field);

  const reply = await replyTo("draw.picture", null, signal);
  const { svg, animated, game } = reply.files;
  for (const button of $$("[data-call='draw.picture']")) {
    button.hidden = !reply.files[button.dataset.file.replace("png", "svg")];
  }
  if (game) showGame(game.content);
  else await showPictures(view, reply.steps ?? [[(svg ?? animated).content, reply.alt]], signal);
  return reply;
}

async function showMarking(signal) {
  return (await showGrid(signal)) ? {} : { empty: "noRecord" };
}

const JOBS = { lesson: showDocument, set: showSet, marking: showMarking, picture: showPicture };

function allowDownloads(allowed) {
  for (const button of $$(".download")) button.disabled = !allowed;
}

function refresh(isTyping = false) {
  clearTimeout(pause);
  current?.abort();
  const { signal } = (current = new AbortController());
  setStatus("busy", say("working"));
  // Marks are made from the grid, so they wait for the grid of the record that is open.
  allowDownloads(job() !== "marking");

  async function show() {
    showNotes($("#notes"));
    for (const { id } of $$(".problem")) showProblem(id.replace("-problem", ""));
    const reply = await JOBS[job()](signal);
    if (signal.aborted) return;
    showNotes($("#notes"), reply.notes);
    showCommands(reply);
    allowDownloads(!reply.empty);
    setStatus(reply.empty ? "empty" : "ready", say(reply.empty ?? "ready"));
  }
  pause = setTimeout(() => attempt(show, signal), isTyping ? TYPING_PAUSE : 0);
}

async function download({ call, file }) {
  if (job() === "set") await readNames();
  const { files, size } = await replyTo(call, file);
  if (files.record) {
    await keepPrinted(files.record);
    $("#printed").hidden = false;
  }
  const wanted = file === "png" ? files.svg && (await asPng(files.svg, size)) : files[file];
  // The view may have changed since its buttons were shown.
  if (wanted) save(wanted);
  if (form.dataset.state !== "busy" || job() === "marking") setStatus("ready", say("ready"));
}

for (const button of $$(".download")) button.onclick = () => attempt(() => download(button.dataset));
$("#mark-set").onclick = () => {
  const name = replies.get("lessons.class_set")?.reply.files.record.name;
  keep({ record: work.printed[name] ?? work.record });
  choose("job", "marking");
  $("[name=job]:checked").focus();
};
watchPupils(refresh);
watchMarking(refresh);
watchLogo(refresh);
watchChoices(refresh);
