// Asks the worker one thing at a time. Running Python can be stopped only by ending the worker.

import { $, Failure, say, settings } from "./page.js";

// In milliseconds: when Stop is offered, and when work that nobody wants is worth a restart.
const SLOW = 1500;
const ABANDON = 8000;

const waiting = [];
let worker, running, clock;

/**
 * Call a function of `frogviz.web.maker.calls`. The options are `signal`, to withdraw the
 * question, and `libraries`, to fetch at once what the call is known to need.
 * @type {(call: string, fields: object, options?: { signal?: AbortSignal, libraries?: string[] }) => Promise<any>}
 */
export function ask(call, fields, { signal, libraries = [] } = {}) {
  const request = JSON.stringify({ ...fields, site: settings.site });
  return new Promise((resolve, reject) => {
    waiting.push({ message: { call, request, libraries }, signal, resolve, reject });
    next();
  });
}

function next() {
  while (!running && waiting.length) {
    const question = waiting.shift();
    if (question.signal?.aborted) question.reject(question.signal.reason);
    else {
      running = question;
      (worker ??= startWorker()).postMessage({ ...question.message, manifest: settings.manifest });
    }
  }
}

function startWorker() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onerror = () => failAll("download");
  started.onmessage = ({ data: { percent, phase, reply, failure } }) => {
    if (phase) enter(phase);
    else if (failure) failAll(failure);
    else if (reply) finish(reply);
    // With everything here, the bar moves by itself while Python starts.
    else if (percent < 100) $("progress").value = percent / 100;
    else $("progress").removeAttribute("value");
  };
  return started;
}

function enter(phase) {
  clearInterval(clock);
  $("progress").hidden = phase !== "loading";
  $("#stop").hidden = true;
  if (phase === "loading") $("#status").textContent = say("loading");
  if (phase !== "working") return;
  const began = performance.now();
  clock = setInterval(() => {
    $("#status").textContent = say("working");
    $("#stop").hidden = false;
    if (running.signal?.aborted && performance.now() - began > ABANDON) {
      endWorker();
      release().reject(new Failure("stopped"));
      next();
    }
  }, SLOW);
}

function release() {
  const question = running;
  running = null;
  enter("idle");
  return question;
}

function finish(reply) {
  const { resolve, reject, signal } = release();
  if (signal?.aborted) reject(signal.reason);
  else if (reply.error) reject(new Failure("refused", reply.error, reply.field));
  else resolve(reply);
  next();
}

function endWorker() {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  worker = null;
}

function failAll(kind) {
  endWorker();
  for (const question of [release(), ...waiting.splice(0)]) question?.reject(new Failure(kind));
}

$("#stop").onclick = () => failAll("stopped");
