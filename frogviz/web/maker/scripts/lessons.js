// @ts-check
// The jobs of making a lesson, making a class set and marking it.

import { choose, job } from "./choices.js";
import { markingFields, showGrid, watchMarking } from "./marking.js";
import { $, form } from "./page.js";
import { loadPdfReader, showNothing, showPdf } from "./preview.js";
import { keepPrinted, readNames, watchPupils } from "./pupils.js";
import { chosenFields, replyTo } from "./replies.js";
import { keep, work } from "./work.js";

let recordName = "";

/** @type {(call: string, signal?: AbortSignal) => Promise<import("./replies.js").Reply>} */
function documents(call, signal) {
  const pupils = job() === "set" ? { pupils: work.pupils, printed: work.printed } : {};
  return replyTo(call, { ...chosenFields(), ...pupils }, { signal, libraries: ["typst"] });
}

/** @param {AbortSignal} signal */
async function showDocument(signal) {
  const tabs = form.elements.show;
  if ($("[name=show]:checked").closest("[hidden]")) tabs.value = "sheets";
  /** @param {string} file */
  const callFor = (file) => $(`.downloads[data-jobs=${job()}] [data-file=${file}]`).dataset.call;
  const [sheets] = await Promise.all([documents(callFor("sheets"), signal), loadPdfReader()]);
  const { files } = await documents(callFor(tabs.value), signal);
  await showPdf(job() + tabs.value, files[tabs.value].content, signal);
  return sheets;
}

/** @param {AbortSignal} signal */
async function showSet(signal) {
  await readNames(signal);
  if (!work.pupils.length) {
    showNothing();
    $("#printed").hidden = true;
    return { empty: "noPupils" };
  }
  const reply = await showDocument(signal).catch((error) => {
    if (error.field === "printed") $("#printed").hidden = false;
    throw error;
  });
  recordName = reply.files.record.name;
  $("#printed").hidden = !work.printed[recordName];
  return reply;
}

/** @type {import("./replies.js").Job["make"]} */
async function makeSet(call, file) {
  await readNames();
  const { files } = await documents(call);
  await keepPrinted(files.record);
  recordName = files.record.name;
  $("#printed").hidden = false;
  return files[file];
}

/** @type {Record<string, import("./replies.js").Job>} */
export const LESSON_JOBS = {
  lesson: { show: showDocument, make: async (call, file) => (await documents(call)).files[file] },
  set: { show: showSet, make: makeSet },
  marking: {
    show: async (signal) => ((await showGrid(signal)) ? {} : { empty: "noRecord" }),
    make: async (call, file) => (await replyTo(call, { ...markingFields(), file })).files[file],
  },
};

/** @param {(isTyping?: boolean) => void} onChange */
export function watchLessons(onChange) {
  $("#mark-set").onclick = () => {
    keep({ record: work.printed[recordName] ?? work.record });
    choose("job", "marking");
    $("[name=job]:checked").focus();
  };
  watchPupils(onChange);
  watchMarking(onChange);
}
