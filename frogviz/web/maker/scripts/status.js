// The line that says how things stand, and what becomes of a failure.

import { $, Failure, form, say, showProblem } from "./page.js";

/** `state` is "busy", "ready", "empty" (nothing to make yet) or "failed". */
export function setStatus(state, sentence = "") {
  form.dataset.state = state;
  $("#retry").hidden = true;
  // While parts are being fetched, that is the news.
  if (state !== "busy" || $("progress").hidden) $("#status").textContent = sentence;
}

/** Run `task`. Bad input is shown beside its field; any other failure offers to run it again. */
export async function attempt(task, signal) {
  try {
    return await task();
  } catch (error) {
    if (signal?.aborted) return;
    if (!(error instanceof Failure)) console.error(error);
    const { kind, message, field } = error instanceof Failure ? error : new Failure("crash");
    setStatus("failed", message);
    if (field) showProblem(field, message);
    if (["download", "crash", "stopped"].includes(kind)) offerRetry(() => attempt(task, signal));
  }
}

function offerRetry(again) {
  const button = $("#retry");
  button.hidden = false;
  if (document.activeElement === document.body || document.activeElement === $("#stop")) button.focus();
  button.onclick = () => {
    setStatus("busy", say("working"));
    again();
  };
}
