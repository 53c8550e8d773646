// @ts-check
// A list that is pasted or opened: which cells are names, and which class they are for.

import { keepClass, showClasses, switchTo } from "./classes.js";
import { asUpload, onFile } from "./files.js";
import { $, $$, element, fromTemplate, say, showNotes, showProblem } from "./page.js";
import { ask } from "./python.js";
import { fill } from "./rows.js";
import { attempt } from "./status.js";
import { allClasses, keep, keepTab, openClass, tab } from "./work.js";

/**
 * @typedef {import("./work.js").Class} Class
 * @typedef {{ name: string, rows: string[][], isClear: boolean, hasHeadings: boolean }} Table
 * @typedef {{ pupils: object[], notes: string[], alike?: string }} List
 */

const [names, picker, offer] = ["#names", "#table-picker", "#offer"].map((id) => $(id));
/** @type {() => void} */
let onChange;

/** Only what is needed of a list is kept, for it may hold much else. @type {(name: string, content: Blob | string) => Promise<void>} */
async function read(name, content) {
  const reply = await ask("lists.read", { list: await asUpload(name, content), classes: allClasses() });
  const title = typeof content === "string" ? "" : name.replace(/\.\w+$/, "");
  if (reply.tabs) pickFrom(reply.tabs, title);
  else await place(reply, title);
}

/** @type {(tables: Table[], title: string) => void} */
function pickFrom(tables, title) {
  /** @param {Table} table */
  function show(table) {
    fill($(".choices", picker), "choice", tables.length > 1 ? tables : [], (button, each) => {
      $("bdi", button).textContent = each.name;
      button.setAttribute("aria-pressed", each === table);
      button.onclick = () => show(each);
    });
    showTable(table);
    $(".primary", picker).onclick = () =>
      attempt(async () => {
        const list = await ask("lists.read_picked", { rows: picked(table), classes: allClasses() });
        picker.close();
        await place(list, tables.length > 1 ? table.name : title);
      });
  }
  show(tables[0]);
  picker.showModal();
}

/** @param {Table} table */
function showTable({ rows, isClear, hasHeadings }) {
  const menus = rows[0].map((_, at) => {
    const heading = fromTemplate("column");
    $("select", heading).setAttribute("aria-label", say("column", { number: at + 1 }));
    return heading;
  });
  const lines = rows.map((cells, at) => {
    const tick = element("input", { type: "checkbox", checked: at > 0 || isClear || !hasHeadings });
    tick.setAttribute("aria-label", cells.filter(Boolean).join(", "));
    return element("tr", {}, element("td", {}, tick), ...cells.map((cell) => element("td", { dir: "auto" }, cell)));
  });
  $("thead tr", picker).replaceChildren(element("td"), ...menus);
  $("tbody", picker).replaceChildren(...lines);
  picker.classList.toggle("clear", isClear);
  showProblem("table-picker");
}

/** The ticked rows, under the headings that were chosen for their columns. @param {Table} table */
function picked({ rows, isClear }) {
  const ticks = $$("tbody input", picker);
  const ticked = rows.filter((_, at) => ticks[at].checked);
  const headings = $$("select", picker).map((menu) => menu.value);
  return isClear ? ticked : [headings, ...ticked].map((cells) => cells.filter((_, at) => headings[at]));
}

/** Add a list to its class. If that is in any doubt, ask. @type {(list: List, title: string) => Promise<void>} */
async function place(list, title) {
  const [open, alike] = [openClass(), allClasses().find(({ id }) => id === list.alike)];
  if (open === alike) return add(list, open, title);
  $("p", offer).textContent = alike ? say("alike", { title: alike.title }) : say("unlike", { title: open?.title });
  const targets = [...[alike, open].filter(Boolean), undefined];
  fill($(".row div", offer), "choice", targets, (button, target) => {
    const sentence = target ? (target === alike ? "carryOn" : "addTo") : "newClass";
    $("bdi", button).textContent = say(sentence, { title: target?.title });
    button.classList.toggle("primary", target === alike);
    button.onclick = () => {
      offer.close();
      attempt(() => add(list, target, title));
    };
  });
  offer.showModal();
}

/** @type {(list: List, target: Class | undefined, title: string) => Promise<void>} */
async function add(list, target, title) {
  const now = () => allClasses().find(({ id }) => id === target?.id);
  const before = JSON.stringify(now()?.pupils ?? []);
  const { rows, notes } = await ask("lists.add", { rows: JSON.parse(before), listed: list.pupils });
  if (JSON.stringify(now()?.pupils ?? []) !== before) return add(list, target, title);
  const kept = now() ?? keepClass({ title }).kept;
  kept.pupils = rows;
  keep(kept);
  keepTab({ draft: (names.value = "") });
  if (kept.id !== tab.id) switchTo(kept);
  $("#add-list").open = false;
  showNotes($("#list-notes"), [...notes, ...list.notes]);
  showClasses();
  $(target ? "#add-list summary" : "#class-title").focus();
  onChange();
}

/** @param {() => void} listener */
export function watchLists(listener) {
  onChange = listener;
  const readNames = () => attempt(() => read(say("list"), names.value));
  names.value ||= tab.draft;
  names.oninput = (/** @type {InputEvent} */ { inputType }) => {
    const isWholeList = !tab.draft && inputType === "insertFromPaste" && names.value.trim().includes("\n");
    keepTab({ draft: names.value });
    if (isWholeList) readNames();
  };
  $("#add-names").onclick = readNames;
  onFile("list", (/** @type {File} */ file) => read(file.name, file));
  picker.onchange = () => showProblem("table-picker");
  for (const dialog of [picker, offer]) {
    $(".cancel", dialog).onclick = () => dialog.close();
    dialog.onclose = () => {
      $("tbody", picker).replaceChildren();
      onChange();
    };
  }
}
