// @ts-check
// Asks the worker one thing at a time. Running Python can be stopped only by ending the worker.

import { fieldLabels } from "./labels.js";
import { addressOf, need, parts } from "./network.js";
import { Failure, say, settings } from "./page.js";
import { hideProgress, offerStop, showProgress } from "./status.js";

// In milliseconds: when Stop is offered, and when work that nobody wants is worth a restart.
const SLOW = 1500;
const ABANDON = 8000;
const SCRIPTS = ["worker.js", "pyodide.js", "pyodide.asm.js"];
const DATA = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/**
 * @typedef {object} Question
 * @property {{ call: string, request: string, libraries: Record<string, Blob> }} message
 * @property {AbortSignal} [signal]
 * @property {(reply: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/** @type {Question[]} */
let waiting = [];
/** @type {Question | undefined} */
let running;
/** @type {Worker | undefined} */
let worker;
/** @type {{ scripts: string[], data: Record<string, Blob> }} */
let pyodide;
let clock = 0;

/** @type {(names: string[], blobs: Blob[]) => Record<string, Blob>} */
const byName = (names, blobs) => Object.fromEntries(names.map((name, at) => [name, blobs[at]]));

/**
 * Call a function of `frogviz.web.maker.calls`. The options are `signal`, to withdraw the
 * question, and `libraries`, to fetch at once what the call is known to need.
 * @type {(call: string, fields: object, options?: { signal?: AbortSignal, libraries?: string[] }) => Promise<any>}
 */
export async function ask(call, fields, { signal, libraries = [] } = {}) {
  const request = JSON.stringify({ ...fields, site: settings.site, labels: fieldLabels() });
  const names = [...settings.atStart, ...libraries].map((library) => `${library}.zip`);
  // Downloads are outside the queue, so that one that stalls holds up only what needs it.
  const [zips] = await Promise.all([need(names, signal), pyodide ?? loadPyodide(signal)]);
  const reply = await new Promise((resolve, reject) => {
    waiting.push({ message: { call, request, libraries: byName(names, zips) }, signal, resolve, reject });
    next();
  });
  if (reply.error) throw new Failure("refused", reply.error, reply.field);
  if (!reply.missing) return reply;
  const zip = `${reply.missing}.zip`;
  if (names.includes(zip) || !parts[zip]) throw new Error(`No module named ${reply.missing}`);
  return ask(call, fields, { signal, libraries: [...libraries, reply.missing] });
}

/**
 * Start Python as soon as it is here, while the libraries are still coming.
 * @param {AbortSignal} [signal]
 */
async function loadPyodide(signal) {
  const [scripts, data] = await Promise.all([need(SCRIPTS, signal), need(DATA, signal)]);
  pyodide ??= { scripts: scripts.map(addressOf), data: byName(DATA, data) };
  worker ??= startWorker();
}

function startWorker() {
  const [own, ...scripts] = pyodide.scripts;
  const started = new Worker(own, { type: "module" });
  started.postMessage({ ...pyodide, scripts, folder: settings.folder, touchPoints: navigator.maxTouchPoints });
  started.onerror = () => endWorker("crash", () => true);
  started.onmessage = ({ data: { phase, reply, failure } }) => {
    if (phase) enter(phase);
    else if (failure) endWorker(failure, () => true);
    else finish(reply);
  };
  return started;
}

function next() {
  while (!running && waiting.length) {
    const [question] = waiting.splice(0, 1);
    if (question.signal?.aborted) question.reject(question.signal.reason);
    else {
      running = question;
      (worker ??= startWorker()).postMessage(question.message);
    }
  }
}

/** @param {"loading" | "working" | "idle"} phase */
function enter(phase) {
  clearInterval(clock);
  offerStop();
  if (phase === "loading") showProgress(say("loading"));
  else hideProgress();
  if (phase !== "working") return;
  const began = performance.now();
  clock = setInterval(() => {
    // A download of the same choices would only begin the same work again.
    offerStop(() => endWorker("stopped", ({ message }) => message.request === running?.message.request));
    if (running?.signal?.aborted && performance.now() - began > ABANDON) endWorker("stopped", () => false);
  }, SLOW);
}

/** @param {object} reply */
function finish(reply) {
  if (running?.signal?.aborted) running.reject(running.signal.reason);
  else running?.resolve(reply);
  running = undefined;
  enter("idle");
  next();
}

/**
 * Fail the running question, and those of the others that are lost with it.
 * @type {(kind: string, isLost: (question: Question) => boolean) => void}
 */
function endWorker(kind, isLost) {
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  for (const question of [running, ...waiting.filter(isLost)]) question?.reject(new Failure(kind));
  waiting = waiting.filter((question) => !isLost(question));
  worker = running = undefined;
  enter("idle");
  next();
}
