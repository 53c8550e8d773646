// The class: its list as frogviz reads it, and the sets that have been downloaded.

import { choose } from "./choices.js";
import { asUpload, onFile } from "./files.js";
import { $, $$, element, form, fromTemplate, say, showNotes } from "./page.js";
import { ask } from "./python.js";
import { attempt } from "./status.js";
import { keep, work } from "./work.js";

const names = $("#names");
const columns = $("#columns");
let onChange;

function rowOf(pupil) {
  const row = fromTemplate("pupil");
  const menu = $("select", row);
  $("th", row).textContent = pupil.name;
  menu.setAttribute("aria-label", `${menu.dataset.label}: ${pupil.name}`);
  menu.value = pupil.difficulty ?? "";
  menu.onchange = () => {
    Object.assign(pupil, { difficulty: menu.value, isChosen: true });
    keep();
    onChange();
  };
  return row;
}

function show() {
  $("#pupils").hidden = !work.pupils.length;
  $("#pupils small").textContent = say("pupils", { number: work.pupils.length });
  $("#pupils tbody").replaceChildren(...work.pupils.map(rowOf));
  showNotes($("#list-notes"), work.listNotes);
}

/** The pupils of a list that was read again, with their earlier difficulties. Namesakes are matched in order. */
function withEarlierDifficulties(pupils) {
  const earlier = [...work.pupils];
  return pupils.map((pupil) => {
    const at = earlier.findIndex(({ name }) => name === pupil.name);
    const [same] = at < 0 ? [] : earlier.splice(at, 1);
    return same && (same.isChosen || !pupil.difficulty) ? same : pupil;
  });
}

function takePupils(text, { pupils = [], notes = [] }) {
  keep({ names: text, namesRead: text, pupils: withEarlierDifficulties(pupils), listNotes: notes });
  show();
}

function offerColumns(list, { headings, why }) {
  $("p", columns).textContent = why;
  const onchange = () =>
    attempt(() =>
      openList(
        list,
        $$(":checked", columns).map((box) => box.value),
      ),
    );
  const box = (value) => element("input", { type: "checkbox", value, onchange });
  const tick = (heading) => element("label", { className: "tick" }, box(heading), heading);
  $("div", columns).replaceChildren(...headings.filter(Boolean).map(tick));
  columns.hidden = false;
}

/** Quote a name such as "Family, Given", so that it is still one when the text is read again. */
const asOneCell = (name) => (/[,;|"]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name);

/** Read a school's list. Only the names are kept, for it may hold much else. */
async function openList(list, nameColumns) {
  if (!nameColumns) columns.hidden = true;
  const reply = await ask("lessons.pupils", { list, name_columns: nameColumns, field: "list" });
  if (reply.headings) return nameColumns || offerColumns(list, reply);
  names.value = reply.pupils.map(({ name }) => asOneCell(name)).join("\n");
  takePupils(names.value, reply);
  onChange();
}

/** Bring `work.pupils` up to date with the names that are typed. */
export async function readNames(signal) {
  const text = work.names;
  if (text === work.namesRead) return;
  const list = await asUpload("class.txt", text);
  const reply = text.trim() ? await ask("lessons.pupils", { list, field: "names" }, { signal }) : {};
  if (text !== work.names) return readNames(signal);
  takePupils(text, reply);
}

export function watchPupils(changed) {
  onChange = changed;
  // Names that were pasted before the scripts came are kept.
  work.names = names.value ||= work.names;
  names.oninput = () => {
    columns.hidden = true;
    keep({ names: names.value });
    onChange(true);
  };
  onFile("list", async (file) => openList(await asUpload(file.name, file)));
  $("#another-set").onclick = () => {
    let number = Number(form.elements.seed.value) || 1;
    const isUsed = () => Object.keys(work.printed).some((name) => name.endsWith(`-${number}-set.json`));
    do number += 1;
    while (isUsed());
    choose("seed", number);
    form.elements.seed.focus();
  };
  show();
}

/** Keep a set's record, and open it for marking. From its first download, the set may be on paper. */
export async function keepPrinted({ name, content }) {
  const record = await asUpload(name, content);
  keep({ printed: { ...work.printed, [name]: record }, record });
}
