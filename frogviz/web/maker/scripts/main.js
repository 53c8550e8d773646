// Runs the chosen job: shows what it makes whenever a choice changes, and gives its downloads.

import { job, readName, watchChoices } from "./choices.js";
import { save } from "./files.js";
import { LESSON_JOBS, watchLessons } from "./lessons.js";
import { watchLogo } from "./logo.js";
import { prepareOffline } from "./offline.js";
import { $, $$, copy, element, form, say, showNotes, showProblem } from "./page.js";
import { PICTURE_JOB } from "./pictures.js";
import { attempt, resume, setStatus } from "./status.js";

const JOBS = { ...LESSON_JOBS, picture: PICTURE_JOB };
const TYPING_PAUSE = 350;
let current, pause, isShowing;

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
  isShowing = true;
  setStatus("busy", say("working"));
  // Marks are made from the grid, so they wait for the grid of the record that is open.
  allowDownloads(job() !== "marking");

  async function show() {
    showNotes($("#notes"));
    for (const { id } of $$(".problem")) showProblem(id.replace("-problem", ""));
    isShowing = true;
    const reply = await JOBS[job()].show(signal).finally(() => (isShowing &&= signal.aborted));
    if (signal.aborted) return;
    showNotes($("#notes"), reply.notes);
    showCommands(reply);
    allowDownloads(!reply.empty);
    setStatus(reply.empty ? "empty" : "ready", say(reply.empty ?? "ready"));
    if (!reply.empty) await readName(signal);
  }
  function begin() {
    attempt(show, signal).then(prepareOffline);
    resume();
  }
  pause = setTimeout(begin, isTyping ? TYPING_PAUSE : 0);
}

async function download(button) {
  // The job or the view may have changed since the button was pressed.
  if (button.parentNode.hidden) return;
  // A second press, while the file is being made, would only give it twice.
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", true);
  if (form.dataset.state === "failed") setStatus("busy", say("working"));
  const { call, file } = button.dataset;
  const wanted = await JOBS[job()].make(call, file).finally(() => button.removeAttribute("aria-busy"));
  if (wanted) save(wanted);
  if (!isShowing) setStatus("ready", say("ready"));
}

$("#to-preview").onclick = () => $(".result").scrollIntoView();
watchLessons(refresh);
watchLogo(refresh);
watchChoices(refresh);
for (const button of $$(".download")) {
  button.onclick = () => attempt(() => download(button));
  // start.js notes a button that was pressed before the scripts came.
  if (button.isAsked) button.onclick();
}
