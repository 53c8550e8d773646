// @ts-check
// The jobs of making a lesson, making a class set and marking it.

import { choose, job } from "./choices.js";
import { fileRecord, keepChoices, showClasses, upgrade, watchClasses } from "./classes.js";
import { asUpload } from "./files.js";
import { watchLists } from "./lists.js";
import { markingFields, showGrid, watchMarking } from "./marking.js";
import { $, form, settings } from "./page.js";
import { loadPdfReader, showNothing, showPdf } from "./preview.js";
import { showPupils, watchPupils } from "./pupils.js";
import { showQuestions, watchQuestions } from "./questions.js";
import { chosenFields, replyTo } from "./replies.js";
import { allClasses, keepTab, openClass, openSet, watchStorage } from "./work.js";

/** @typedef {import("./replies.js").Reply} Reply */

/** @type {(call: string, signal?: AbortSignal) => Promise<Reply>} */
function documents(call, signal) {
  const open = openClass();
  const own = job() === "set" && { class_title: open?.title, rows: open?.pupils, record: openSet()?.record };
  return replyTo(call, { ...chosenFields(), ...own }, { signal, libraries: ["typst"] });
}

/** @param {AbortSignal} signal */
async function showDocument(signal) {
  const tabs = form.elements.show;
  if ($("[name=show]:checked").closest("[hidden]")) tabs.value = "sheets";
  /** @param {string} file */
  const callFor = (file) => $(`.downloads[data-jobs=${job()}] [data-file=${file}]`).dataset.call;
  const [sheets] = await Promise.all([documents(callFor("sheets"), signal), loadPdfReader(signal)]);
  const { files } = await documents(callFor(tabs.value), signal);
  await showPdf(job() + tabs.value, files[tabs.value].content, signal);
  return sheets;
}

/** @param {AbortSignal} signal */
async function showLesson(signal) {
  showQuestions();
  $("#warning").textContent = "";
  const reply = await showDocument(signal);
  $("#warning").textContent = reply.warning;
  const deck = settings.published.find((/** @type {string} */ path) => path.endsWith(`/${reply.deck}`));
  $("#published").hidden = !deck;
  $("#published a").href = deck ?? "";
  return reply;
}

/** Open the set that the choices deal, if it has been downloaded. @param {AbortSignal} [signal] */
async function findPrinted(signal) {
  const sets = openClass()?.sets.map(({ stem, record }) => ({ stem, record }));
  const found = sets?.length ? await replyTo("lessons.printed_set", { ...chosenFields(), sets }, { signal }) : {};
  keepTab({ set: found.set ?? -1 });
  $("#printed").hidden = !openSet();
  showPupils(found.difficulties ?? []);
  showClasses();
}

/** @param {AbortSignal} signal */
async function showSet(signal) {
  await upgrade(signal);
  showClasses();
  showPupils();
  await findPrinted(signal);
  keepChoices();
  if (openClass()?.pupils.some((row) => !row.hasLeft)) return showDocument(signal);
  showNothing();
  return { empty: "noPupils" };
}

/**
 * From its first download a set may be on paper, so its record is kept.
 * @type {import("./replies.js").Job["make"]}
 */
async function makeSet(call, file) {
  await findPrinted();
  const id = openClass()?.id;
  const { files } = await documents(call);
  if (!files.record) return files[file];
  const record = await asUpload(files.record.name, files.record.content);
  await fileRecord(record, () => allClasses().filter((each) => each.id === id));
  if (job() === "set") await findPrinted();
  return files[file];
}

/** @param {AbortSignal} signal */
async function showMarking(signal) {
  await upgrade(signal);
  if (!openSet()) keepTab({ set: (openClass()?.sets.length ?? 0) - 1 });
  showClasses();
  return (await showGrid(signal)) ? {} : { empty: "noRecord" };
}

/** @type {Record<string, import("./replies.js").Job>} */
export const LESSON_JOBS = {
  lesson: { show: showLesson, make: async (call, file) => (await documents(call)).files[file] },
  set: { show: showSet, make: makeSet },
  marking: {
    show: showMarking,
    make: async (call, file) => {
      const fields = { ...markingFields(), file, two_sided: $("#slips-two-sided").checked };
      return (await replyTo(call, fields)).files[file];
    },
  },
};

/** @param {(isTyping?: boolean) => void} onChange */
export function watchLessons(onChange) {
  $("#mark-set").onclick = () => {
    choose("job", "marking");
    $("[name=job]:checked").focus();
  };
  $("#another-set").onclick = () => {
    const used = openClass()?.sets.map((set) => Number(set.choices.seed) || 1) ?? [];
    choose("seed", Math.max(...used) + 1);
    form.elements.seed.focus();
  };
  for (const watch of [watchClasses, watchLists, watchPupils, watchMarking, watchQuestions]) watch(onChange);
  watchStorage(() => ["set", "marking"].includes(job()) && onChange(true));
}
