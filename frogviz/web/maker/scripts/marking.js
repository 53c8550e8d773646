// The grid of answers, each with its verdict.

import { asUpload, onFile } from "./files.js";
import { $, $$, announce, element, fromTemplate, say, showNotes } from "./page.js";
import { ask } from "./python.js";
import { attempt, setStatus } from "./status.js";
import { keep, work } from "./work.js";

const BLANK = ["", null];
let rows = [];
let onChange;

/** For each task, the pupil's text and the teacher's own mark: true, false or null. */
const answersOf = (row) => row.tasks.map((_, task) => work.answers[row.key]?.[task] ?? BLANK);
const isBlank = ([text, override]) => !text.trim() && override === null;

export function markingFields() {
  return { record: work.record, answers: Object.fromEntries(rows.map((row) => [row.sheet, answersOf(row)])) };
}

function showVerdict(cell, verdict, override) {
  const { correct, result = "", feedback = "", reason, understood } = verdict;
  cell.dataset.correct = correct ?? "";
  $("[value=correct]", cell).setAttribute("aria-pressed", override === true);
  $("[value=wrong]", cell).setAttribute("aria-pressed", override === false);
  const heading = override === null ? result : say("overruled");
  const why = override === null ? (correct == null && reason) || feedback : "";
  // "Solved" and "Solved in 8 moves." are shown as one.
  const repeats = why.toLowerCase().startsWith(heading.toLowerCase());
  $("b", cell).textContent = heading;
  $(".verdict span", cell).textContent = repeats ? why.slice(heading.length) : why && `. ${why}`;
  $("small", cell).textContent = understood ? say("understood", { moves: understood }) : "";
  const script = cell.closest("li");
  const marked = $$("[data-correct=true], [data-correct=false]", script).length;
  const total = `${$$("[data-correct=true]", script).length} / ${$$(".answer", script).length}`;
  $(".total", script).textContent = marked ? total : "";
  if (cell.contains(document.activeElement)) announce($(".verdict", cell).textContent);
}

/** A task's field, and a function that brings its verdict up to date. */
function cellOf(row, task, signal) {
  const cell = fromTemplate("answer");
  const input = $("textarea", cell);
  const number = say("task", { number: task + 1 });
  const answer = () => answersOf(row)[task];

  async function judge() {
    const typed = answer();
    const fields = { record: work.record, answer: [row.sheet, task + 1, ...typed] };
    let verdict = {};
    try {
      if (!isBlank(typed)) verdict = await ask("marking.verdict", fields, { signal });
    } finally {
      // After a failure, an earlier text's verdict must not stand.
      if (typed === answer()) showVerdict(cell, verdict, typed[1]);
    }
  }
  function change(text, override) {
    work.answers[row.key] = answersOf(row).map((typed, at) => (at === task ? [text, override] : typed));
    keep();
    attempt(() => judge().then(() => setStatus("ready", say("ready"))), signal);
  }

  input.id = `answer-${row.sheet}-${task + 1}`;
  input.value = answer()[0];
  input.setAttribute("aria-describedby", ($(".verdict", cell).id = `${input.id}-verdict`));
  input.oninput = () => change(input.value, answer()[1]);
  Object.assign($("label", cell), { htmlFor: input.id, textContent: `${number} · ${row.tasks[task]}` });
  cell.setAttribute("aria-label", `${row.name}, ${number}`);
  for (const button of $$("button", cell)) {
    const mark = button.value === "correct";
    button.onclick = () => change(answer()[0], answer()[1] === mark ? null : mark);
  }
  return { cell, judge };
}

/** Show a button for each set that was made here, and for the record that is open. */
function showRecords() {
  const records = { ...work.printed, ...(work.record && { [work.record.name]: work.record }) };
  const buttons = Object.values(records).map((record) => {
    const button = element("button", { type: "button", onclick: () => openRecord(record) }, record.name);
    button.classList.toggle("primary", record === work.record);
    button.setAttribute("aria-pressed", record === work.record);
    return button;
  });
  const hadFocus = $("#records").contains(document.activeElement);
  $("#records").replaceChildren(...buttons);
  if (hadFocus) $("#records .primary").focus();
}

function openRecord(record) {
  keep({ record });
  showNotes($("#table-notes"));
  onChange();
}

export async function showGrid(signal) {
  showRecords();
  $("#table").disabled = true;
  const { title = "", rows: newRows = [] } = work.record
    ? await ask("marking.pupil_rows", { record: work.record }, { signal })
    : {};
  rows = newRows;
  const cells = rows.map((row) => row.tasks.map((_, task) => cellOf(row, task, signal)));
  const scripts = rows.map((row, at) => {
    const script = fromTemplate("script");
    $("small", script).textContent = say("sheet", { number: row.sheet });
    $("bdi", script).textContent = row.name;
    $(".answers", script).append(...cells[at].map(({ cell }) => cell));
    return script;
  });
  $("#grid").replaceChildren(...scripts);
  $("#marking h2").textContent = title;
  $("#marking").classList.toggle("empty", !rows.length);
  $("#table").disabled = !rows.length;
  // One at a time, so that an answer that is typed meanwhile does not wait for all the rest.
  for (const { judge } of cells.flat()) if (!signal.aborted) await judge();
  return rows.length;
}

async function openTable(file) {
  const table = await asUpload(file.name, file);
  const { answers, notes } = await ask("marking.read_answers", { record: work.record, table });
  const merged = {};
  let replaces = false;
  for (const row of rows.filter(({ sheet }) => answers[sheet])) {
    merged[row.key] = answersOf(row).map((old, task) => {
      const [text = "", override = null] = answers[row.sheet][task] ?? [];
      if (isBlank([text, override]) || (text === old[0] && override === null)) return old;
      replaces ||= !isBlank(old) && (text !== old[0] || override !== (old[1] ?? override));
      return [text, override];
    });
  }
  if (replaces && !confirm(say("replace"))) return;
  keep({ answers: { ...work.answers, ...merged } });
  showNotes($("#table-notes"), notes);
}

export function watchMarking(changed) {
  onChange = changed;
  onFile("record", async (file) => {
    const record = await asUpload(file.name, file);
    // A file that is no record must not take the place of one that is.
    await ask("marking.pupil_rows", { record });
    openRecord(record);
  });
  onFile("table", (file) => openTable(file).then(() => onChange()));
  $("#grid").onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !event.target.rows) return;
    event.preventDefault();
    const inputs = $$("#grid textarea");
    inputs[inputs.indexOf(event.target) + 1]?.focus();
  };
}
