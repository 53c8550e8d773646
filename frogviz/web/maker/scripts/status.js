// @ts-check
// The line that says how things stand, and what becomes of a failure.

import { $, Failure, form, say, showProblem } from "./page.js";

const NETWORK_FAILURES = ["download", "blocked"];
const progress = $("#progress");
let standing = "";
/** @type {{ kind: string, again: () => void }[]} The tasks that are worth another try. */
let failed = [];

/** @type {(state: "busy" | "ready" | "empty" | "failed", sentence?: string) => void} */
export function setStatus(state, sentence = "") {
  form.dataset.state = state;
  $("#retry").hidden = true;
  standing = sentence;
  if (state !== "busy" || progress.hidden) hideProgress();
}

/**
 * Say what is under way, in place of the status. With no `share`, the bar moves by itself.
 * @type {(sentence: string, share?: number) => void}
 */
export function showProgress(sentence, share = 1) {
  if (form.dataset.state === "failed") return;
  // A screen reader would say it again.
  if ($("#status").textContent !== sentence) $("#status").textContent = sentence;
  progress.hidden = false;
  if (share < 1) progress.value = share;
  else progress.removeAttribute("value");
}

export function hideProgress() {
  progress.hidden = true;
  if ($("#status").textContent !== standing) $("#status").textContent = standing;
}

/**
 * Show the Stop button, or with no `stop`, take it away.
 * @param {() => void} [stop]
 */
export function offerStop(stop) {
  Object.assign($("#stop"), { hidden: !stop, onclick: stop });
}

/**
 * Run `task`. Bad input is shown beside its field; any other failure offers to run it again.
 * @type {<T>(task: () => Promise<T>, signal?: AbortSignal) => Promise<T | undefined>}
 */
export async function attempt(task, signal) {
  try {
    return await task();
  } catch (error) {
    if (signal?.aborted) return;
    if (!(error instanceof Failure)) console.error(error);
    const { kind, message, field } = error instanceof Failure ? error : new Failure("crash");
    setStatus("failed", message);
    if (field) showProblem(field, message);
    if (![...NETWORK_FAILURES, "crash", "stopped", "outdated"].includes(kind)) return;
    const again = () => (kind === "outdated" ? location.reload() : signal?.aborted || attempt(task, signal));
    failed.push({ kind, again });
    $("#retry").hidden = false;
    if ([document.body, $("#stop")].includes(document.activeElement)) $("#retry").focus();
  }
}

/** Go on with what failed only for want of a download, such as a file that was asked for. */
export function resume() {
  failed = failed.filter(({ kind }) => NETWORK_FAILURES.includes(kind));
  retry();
}

function retry() {
  if (failed.length) setStatus("busy", say("working"));
  for (const { again } of failed.splice(0)) again();
}

$("#retry").onclick = retry;
addEventListener("online", () => failed.some(({ kind }) => NETWORK_FAILURES.includes(kind)) && retry());
