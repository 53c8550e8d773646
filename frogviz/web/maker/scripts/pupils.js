// The class: its list as frogviz reads it, and the sets that have been downloaded.

import { choose } from "./choices.js";
import { asUpload, onFile } from "./files.js";
import { $, $$, element, form, fromTemplate, say, showNotes, showProblem } from "./page.js";
import { ask } from "./python.js";
import { attempt } from "./status.js";
import { keep, work } from "./work.js";

const names = $("#names");
const columns = $("#columns");
let reading, pause, onChange;

function rowOf(pupil) {
  const row = fromTemplate("pupil");
  const menu = $("select", row);
  $("th", row).textContent = pupil.name;
  menu.setAttribute("aria-label", `${menu.dataset.label}: ${pupil.name}`);
  menu.value = pupil.difficulty ?? "";
  menu.onchange = () => {
    pupil.difficulty = menu.value;
    pupil.isChosen = true;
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

/** A difficulty outlives the list's being read again. Namesakes are matched in order. */
function withEarlierDifficulties(pupils) {
  const earlier = [...work.pupils];
  return pupils.map((pupil) => {
    const at = earlier.findIndex(({ name }) => name === pupil.name);
    const [same] = at < 0 ? [] : earlier.splice(at, 1);
    return same && (same.isChosen || !pupil.difficulty) ? same : pupil;
  });
}

function offerColumns(headings, readAgain) {
  const onchange = () => attempt(() => readAgain($$(":checked", columns).map((box) => box.value)));
  const tick = (value) => element("label", { className: "tick" }, element("input", { type: "checkbox", value, onchange }), value);
  $("div", columns).replaceChildren(...headings.filter(Boolean).map(tick));
}

/** Of a file, only the names are kept: the school's list may hold much else. */
async function read(field, list, chosenColumns) {
  reading?.abort();
  const { signal } = (reading = new AbortController());
  showProblem(field);
  const fields = { list, field, name_columns: chosenColumns };
  const found = list ? await ask("classes.pupils", fields, { signal }).catch((error) => signal.aborted || Promise.reject(error)) : {};
  if (signal.aborted) return;
  if (found.headings && !chosenColumns) offerColumns(found.headings, (chosen) => read(field, list, chosen));
  columns.hidden = !found.headings && !chosenColumns;
  const pupils = withEarlierDifficulties(found.pupils ?? []);
  if (field === "list" && found.pupils) names.value = pupils.map(({ name }) => name).join("\n");
  keep({ names: names.value, namesRead: names.value, pupils, listNotes: found.notes });
  show();
  onChange();
}

function readNames() {
  attempt(async () => read("names", names.value.trim() && (await asUpload("class.txt", names.value))));
}

/** Whether the list of pupils is that of the names as they now stand. */
export const isListRead = () => work.names === (work.namesRead ?? "");

export function watchPupils(changed) {
  onChange = changed;
  names.value ||= work.names;
  names.oninput = () => {
    keep({ names: names.value });
    onChange();
    clearTimeout(pause);
    pause = setTimeout(readNames, 400);
  };
  onFile("list", async (file) => read("list", await asUpload(file.name, file)));
  $("#another-set").onclick = () => choose("seed", (Number(form.elements.seed.value) || 1) + 1);
  show();
  if (names.value !== (work.namesRead ?? "")) names.oninput();
}

/** From its first download a set may be on paper, so its record is kept, and marking opens it. */
export async function keepPrinted({ name, content }) {
  const record = await asUpload(name, content);
  keep({ printed: { ...work.printed, [name]: record }, latest: record });
  $("#printed").hidden = false;
}
