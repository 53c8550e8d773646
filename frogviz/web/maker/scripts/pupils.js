// @ts-check
// The open class's rows. Each is renamed, added or marked as left in place, and keeps its number.

import { $, announce, say } from "./page.js";
import { fill } from "./rows.js";
import { keep, openClass } from "./work.js";

/** @type {(isTyping?: boolean) => void} */
let onChange;
/** The difficulty of each sheet in the set on show, if that has been downloaded. @type {string[]} */
let printed = [];

/** @type {(edit: (rows: import("./work.js").Row[]) => unknown, isTyping?: boolean) => void} */
function change(edit, isTyping = false) {
  edit(openClass()?.pupils ?? []);
  keep();
  showPupils();
  onChange(isTyping);
}

/** @type {(node: HTMLElement, row: import("./work.js").Row, at: number) => void} */
function showRow(node, row, at) {
  const [name, menu, button] = ["input", "select", "button"].map((control) => $(control, node));
  const sheet = say("sheet", { number: at + 1 });
  // A number that may be on paper is never given to anybody else.
  const isOnPaper = openClass()?.sets.some(({ sheets }) => at < sheets);
  node.hidden = !row.name;
  node.classList.toggle("left", row.hasLeft);
  $("th", node).textContent = at + 1;

  if (document.activeElement !== name) name.value = row.name;
  name.setAttribute("aria-label", `${name.dataset.label}: ${sheet}`);
  name.oninput = () => name.value.trim() && change((rows) => (rows[at].name = name.value.trim()), true);
  name.onblur = () => showPupils();

  Object.assign(menu, { value: printed[at] ?? row.difficulty, disabled: at < printed.length });
  menu.setAttribute("aria-label", `${menu.dataset.label}: ${row.name}`);
  menu.onchange = () => change((rows) => (rows[at].difficulty = menu.value));

  button.title = say(row.hasLeft ? "comeBack" : isOnPaper ? "leave" : "remove", { name: row.name });
  button.setAttribute("aria-label", button.title);
  button.onclick = () => {
    change((rows) => (isOnPaper || row.hasLeft ? (rows[at].hasLeft = !row.hasLeft) : rows.splice(at, 1)));
    if (!node.isConnected) $("#new-pupil").focus();
  };
}

export function showPupils(difficulties = printed) {
  printed = difficulties;
  fill($("#pupils tbody"), "pupil", openClass()?.pupils ?? [], showRow);
}

function addPupil() {
  const name = $("#new-pupil").value.trim();
  if (name) {
    change((rows) => {
      const number = rows.push({ name, difficulty: "", ids: {}, hasLeft: false });
      announce(say("added", { name, number }));
    });
  }
  $("#pupils").scrollTop = $("#pupils").scrollHeight;
  Object.assign($("#new-pupil"), { value: "" }).focus();
}

/** @param {(isTyping?: boolean) => void} listener */
export function watchPupils(listener) {
  onChange = listener;
  $("#add-pupil").onclick = addPupil;
  $("#new-pupil").onkeydown = (/** @type {KeyboardEvent} */ { key, isComposing }) => {
    if (key === "Enter" && !isComposing) addPupil();
  };
}
