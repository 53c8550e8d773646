// @ts-check
// The grid of answers, each with its verdict.

import { asUpload, onFile } from "./files.js";
import { $, $$, announce, fromTemplate, say, showNotes } from "./page.js";
import { ask } from "./python.js";
import { attempt, setStatus } from "./status.js";
import { keep, openClass, openSet } from "./work.js";

/**
 * @typedef {import("./work.js").Answer} Answer
 * @typedef {{ sheet: number, name: string, tasks: string[] }} Script One pupil's sheet.
 * @typedef {{ correct?: boolean, result?: string, feedback?: string, reason?: string, understood?: string }} Verdict
 */

/** @type {Answer} */
const BLANK = ["", null];
const search = $("#find");
/** @type {Script[]} */
let scripts = [];

const setFields = () => ({ record: openSet()?.record, rows: openClass()?.pupils });
/** @type {(script: Script) => Answer[]} */
const answersOf = ({ sheet, tasks }) => tasks.map((_, task) => openSet()?.answers[sheet]?.[task] ?? BLANK);
/** @type {(answer: Answer) => boolean} */
const isBlank = ([text, overruled]) => !text.trim() && overruled === null;
/** @type {(script: Script) => boolean} */
const hasLeft = ({ sheet }) => Boolean(openClass()?.pupils[sheet - 1].hasLeft);

/** @param {Record<number, Answer[]>} answers */
function keepAnswers(answers) {
  Object.assign(openSet()?.answers ?? {}, answers);
  keep();
}

/** What the files of marks are made from. A pupil who has left is in them only with some answer. */
export function markingFields() {
  const counted = scripts.filter((script) => !hasLeft(script) || !answersOf(script).every(isBlank));
  const answers = Object.fromEntries(counted.map((script) => [script.sheet, answersOf(script)]));
  return { ...setFields(), answers, stem: openSet()?.stem, class_title: openClass()?.title };
}

/** @type {(cell: HTMLElement, verdict: Verdict, overruled: boolean | null) => void} */
function showVerdict(cell, { correct, result = "", feedback = "", reason, understood }, overruled) {
  cell.dataset.correct = String(correct ?? "");
  $("[value=correct]", cell).setAttribute("aria-pressed", overruled === true);
  $("[value=wrong]", cell).setAttribute("aria-pressed", overruled === false);
  const heading = overruled === null ? result : say("overruled");
  const why = overruled === null ? (!cell.dataset.correct && reason) || feedback : "";
  // "Solved" and "Solved in 8 moves." are shown as one.
  const repeats = why.toLowerCase().startsWith(heading.toLowerCase());
  $("b", cell).textContent = heading;
  $(".verdict span", cell).textContent = repeats ? why.slice(heading.length) : why && `. ${why}`;
  $("small", cell).textContent = understood ? say("understood", { moves: understood }) : "";
  const item = cell.closest("li") ?? cell;
  const marked = $$("[data-correct=true], [data-correct=false]", item).length;
  const total = `${$$("[data-correct=true]", item).length} / ${$$(".answer", item).length}`;
  $(".total", item).textContent = marked ? total : "";
  if (cell.contains(document.activeElement)) announce($(".verdict", cell).textContent);
}

/**
 * A task's field, and a function that brings its verdict up to date.
 * @type {(script: Script, task: number, signal: AbortSignal) => { cell: HTMLElement, judge: () => Promise<void> }}
 */
function cellOf(script, task, signal) {
  const cell = fromTemplate("answer");
  const input = $("textarea", cell);
  const number = say("task", { number: task + 1 });
  const answer = () => answersOf(script)[task];

  async function judge() {
    const typed = answer();
    const fields = { ...setFields(), answer: [script.sheet, task + 1, ...typed] };
    let verdict = {};
    try {
      if (!isBlank(typed)) verdict = await ask("marking.verdict", fields, { signal });
    } finally {
      // After a failure, an earlier text's verdict must not stand.
      if (String(typed) === String(answer())) showVerdict(cell, verdict, typed[1]);
    }
  }
  /** @param {Answer} changed */
  function change(changed) {
    keepAnswers({ [script.sheet]: answersOf(script).map((typed, at) => (at === task ? changed : typed)) });
    attempt(() => judge().then(() => setStatus("ready", say("ready"))), signal);
  }

  input.id = `answer-${script.sheet}-${task + 1}`;
  input.value = answer()[0];
  input.setAttribute("aria-describedby", ($(".verdict", cell).id = `${input.id}-verdict`));
  // The teacher's own mark was for the answer as it stood.
  input.oninput = () => change([input.value, null]);
  Object.assign($("label", cell), { htmlFor: input.id, textContent: `${number} · ${script.tasks[task]}` });
  cell.setAttribute("aria-label", `${script.name}, ${number}`);
  for (const button of $$("button", cell)) {
    const mark = button.value === "correct";
    button.onclick = () => change([answer()[0], answer()[1] === mark ? null : mark]);
  }
  return { cell, judge };
}

/** Show the open set's pupils, and say whether there are any. @param {AbortSignal} signal */
export async function showGrid(signal) {
  $("#table").disabled = true;
  // Until the new grid comes, nothing may be typed into another set's.
  $("#grid").replaceChildren();
  scripts = openSet() ? (await ask("marking.scripts", setFields(), { signal })).scripts : [];
  const cells = scripts.map((script) => script.tasks.map((_, task) => cellOf(script, task, signal)));
  const items = scripts.map((script, at) => {
    const item = fromTemplate("script");
    $("small", item).textContent = say("sheet", { number: script.sheet });
    $("bdi", item).textContent = script.name;
    $(".has-left", item).hidden = !hasLeft(script);
    $(".answers", item).append(...cells[at].map(({ cell }) => cell));
    return item;
  });
  $("#grid").replaceChildren(...items);
  $("#marking h2").textContent = `${openClass()?.title} · ${openSet()?.label}`;
  $("#marking").classList.toggle("empty", !scripts.length);
  $("#table").disabled = !scripts.length;
  search.value = "";
  showFound();
  // One at a time, so that an answer that is typed meanwhile does not wait for all the rest.
  for (const { judge } of cells.flat()) if (!signal.aborted) await judge();
  return scripts.length > 0;
}

/** @type {(text: string) => string} */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Show only the sheet with the number that is sought, or those whose names have its words. */
function showFound() {
  const sought = plain(search.value).trim();
  const items = $$("#grid > li");
  scripts.forEach(({ sheet, name }, at) => {
    const hasWords = sought.split(/[\s,]+/).every((word) => plain(name).includes(word));
    items[at].hidden = /^\d+$/.test(sought) ? Number(sought) !== sheet : !hasWords;
  });
  $("#not-found").textContent = items.every((item) => item.hidden) ? say("notFound") : "";
}

/** Enter goes to the next answer. After a pupil who was sought, it goes back to seek the next. */
function goOn(/** @type {KeyboardEvent} */ event) {
  const inputs = [search, ...$$("#grid > li:not([hidden]) textarea")];
  const at = inputs.indexOf(event.target);
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || at < 0) return;
  event.preventDefault();
  const next = inputs[at + 1] ?? search;
  const isPupilDone = at > 0 && search.value && next.closest("li") !== inputs[at].closest("li");
  (isPupilDone ? search : next).focus();
  if (document.activeElement === search) search.select();
}

/** @param {File} file */
async function openTable(file) {
  const [table, set] = [await asUpload(file.name, file), openSet()];
  const { answers, notes } = await ask("marking.read_answers", { ...setFields(), table });
  if (set?.record !== openSet()?.record) return;
  /** @type {Record<number, Answer[]>} */
  const merged = {};
  let replaces = false;
  for (const script of scripts.filter(({ sheet }) => answers[sheet])) {
    merged[script.sheet] = answersOf(script).map((old, task) => {
      const [text = "", overruled = null] = answers[script.sheet][task] ?? [];
      if (isBlank([text, overruled]) || (text === old[0] && overruled === null)) return old;
      replaces ||= !isBlank(old) && (text !== old[0] || overruled !== (old[1] ?? overruled));
      return [text, overruled];
    });
  }
  if (replaces && !confirm(say("replace"))) return;
  keepAnswers(merged);
  showNotes($("#table-notes"), notes);
}

/** @param {() => void} onChange */
export function watchMarking(onChange) {
  onFile("table", (/** @type {File} */ file) => openTable(file).then(() => onChange()));
  search.oninput = showFound;
  $("#marking").onkeydown = goOn;
}
