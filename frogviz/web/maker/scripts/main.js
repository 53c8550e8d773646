// Runs the chosen job: shows what it makes whenever a choice changes, and gives its downloads.

import { job, watchChoices } from "./choices.js";
import { save } from "./files.js";
import { LESSON_JOBS, watchLessons } from "./lessons.js";
import { watchLogo } from "./logo.js";
import { $, $$, copy, element, form, say, showNotes, showProblem } from "./page.js";
import { PICTURE_JOB } from "./pictures.js";
import { attempt, setStatus } from "./status.js";

const JOBS = { ...LESSON_JOBS, picture: PICTURE_JOB };
const TYPING_PAUSE = 350;
let current, pause;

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
    const reply = await JOBS[job()].show(signal);
    if (signal.aborted) return;
    showNotes($("#notes"), reply.notes);
    showCommands(reply);
    allowDownloads(!reply.empty);
    setStatus(reply.empty ? "empty" : "ready", say(reply.empty ?? "ready"));
  }
  pause = setTimeout(() => attempt(show, signal), isTyping ? TYPING_PAUSE : 0);
}

async function download({ call, file }) {
  const wanted = await JOBS[job()].make(call, file);
  // The view may have changed since its buttons were shown.
  if (wanted) save(wanted);
  if (form.dataset.state !== "busy" || job() === "marking") setStatus("ready", say("ready"));
}

for (const button of $$(".download")) button.onclick = () => attempt(() => download(button.dataset));
watchLessons(refresh);
watchLogo(refresh);
watchChoices(refresh);
