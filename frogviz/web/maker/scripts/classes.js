// @ts-check
// The teacher's classes, and the sets that each has been given.

import { choices, job, restore } from "./choices.js";
import { asUpload, onFile } from "./files.js";
import { $, form, say, showNotes } from "./page.js";
import { ask } from "./python.js";
import { fill } from "./rows.js";
import { allClasses, forget, keep, keepTab, oldWork, openClass, removeOpenClass, tab, useStorage } from "./work.js";

/** @typedef {import("./work.js").Class} Class */

const title = $("#class-title");

/** Store a class, with an id and a title if it is new. @param {Partial<Class>} known */
export function keepClass(known) {
  let number = 1;
  while (allClasses().some((each) => each.title === say("class", { number }))) number += 1;
  const id = known.id ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  const kept = { pupils: [], sets: [], ...known, id, title: known.title || say("class", { number }) };
  return { kept, isStored: keep(kept) };
}

/** Open a class where it was left, or with none, begin a new one. @param {Class} [next] */
export function switchTo(next) {
  const last = next?.choices ?? next?.sets.at(-1)?.choices ?? {};
  const { value, defaultValue } = form.elements.puzzle;
  // A puzzle that was chosen first, or came in a link, is the one that the class is wanted for.
  const isForAnother = !openClass() && value !== defaultValue && value !== last.puzzle;
  keepTab({ id: next?.id ?? "", set: -1 });
  for (const notes of [$("#list-notes"), $("#table-notes")]) showNotes(notes);
  $("#add-list").open = !next;
  restore(isForAnother ? {} : last);
}

/** @type {(button: HTMLButtonElement, isChosen: boolean, onclick: () => void) => void} */
function showChoice(button, isChosen, onclick) {
  button.setAttribute("aria-pressed", String(isChosen));
  button.onclick = onclick;
}

export function showClasses() {
  const open = openClass();
  form.classList.toggle("has-class", Boolean(open));
  $("#classes").hidden = !allClasses().length;
  fill($("#classes div"), "choice", allClasses(), (button, each) => {
    $("bdi", button).textContent = each.title;
    $("small", button).textContent = say("pupils", { number: each.pupils.filter((row) => !row.hasLeft).length });
    showChoice(button, each === open, () => switchTo(each));
  });
  showChoice($("#new-class"), !open, () => switchTo());
  if (!open) $("#add-list").open = true;
  if (document.activeElement !== title) title.value = open?.title ?? "";
  $("#sets").hidden = !open?.sets.length;
  fill($("#sets div"), "choice", open?.sets ?? [], (button, set, at) => {
    $("bdi", button).textContent = set.label;
    $("small", button).textContent = $(`[name=level][value="${set.choices.level}"] + span`)?.textContent ?? "";
    showChoice(button, at === tab.set, () => {
      keepTab({ set: at });
      // A record from 0.3 may not say how it was dealt, and then it can only be marked.
      restore(set.stem ? set.choices : { job: "marking" });
    });
  });
}

/** Remember the choices, so that the class opens with them next time. */
export function keepChoices() {
  const open = openClass();
  if (!open) return;
  open.choices = choices();
  for (const passing of ["job", "show"]) delete open.choices[passing];
  keep();
}

/**
 * Keep a set's record with whichever of these classes it belongs to, or else with a new one.
 * @param {object} record
 * @param {() => Class[]} candidates
 */
export async function fileRecord(record, candidates) {
  const classes = JSON.stringify(candidates());
  const reply = await ask("classes.file_record", { record, classes: JSON.parse(classes) });
  // Whatever was typed while Python was busy must not be written over.
  if (JSON.stringify(candidates()) !== classes) return fileRecord(record, candidates);
  return { kept: keepClass(reply.class).kept, set: reply.set };
}

/** Make classes of whatever 0.3 stored, and only then remove that. @param {AbortSignal} signal */
export async function upgrade(signal) {
  for (const work of useStorage(oldWork) ?? []) {
    /** @type {{ classes: Class[] }} */
    const { classes } = await ask("classes.upgrade", { work }, { signal });
    // Two tabs that do this at once must make the same classes, and not undo each other's work.
    const made = classes.map((each, at) => {
      const id = `${work.key.split(":").pop()}-${at}`;
      return keepClass(allClasses().find((other) => other.id === id) ?? { ...each, id });
    });
    if (work.isOwn && !tab.id) keepTab({ id: made.at(-1)?.kept.id ?? "" });
    if (made.every(({ isStored }) => isStored)) work.remove();
  }
}

/** @param {(isTyping?: boolean) => void} onChange */
export function watchClasses(onChange) {
  $("#add-list").open = !openClass() || Boolean(tab.draft);
  title.oninput = () => {
    const open = openClass();
    if (open && title.value.trim()) keep({ ...open, title: title.value.trim() });
    onChange(true);
  };
  title.onblur = showClasses;
  onFile("record", async (/** @type {File} */ file) => {
    const { kept, set } = await fileRecord(await asUpload(file.name, file), allClasses);
    switchTo(kept);
    keepTab({ set });
    restore(kept.sets[set].choices);
    if (job() === "set") title.focus();
  });
  $("#remove-class").onclick = () => {
    if (!confirm(say("removeClass", { title: openClass()?.title }))) return;
    removeOpenClass();
    switchTo();
    $("[name=job]:checked").focus();
  };
  $("#forget").onclick = () => confirm(say("forget")) && forget();
}
