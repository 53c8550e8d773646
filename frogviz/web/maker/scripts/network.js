// @ts-check
// Fetches the page's parts, each once, and keeps them in the browser's cache.

import { $, Failure, say, settings } from "./page.js";
import { hideProgress, showProgress } from "./status.js";

const STALL_MILLISECONDS = 15_000;

/** @typedef {{ url: string, size: number }} Part */
/** @type {Record<string, Part>} */
export const parts = settings.parts;

/** Browsers have one only on https, and some have none in a private window. */
export const cache = self.caches?.open(`frogviz-maker:${new URL(".", location.href)}`).catch(() => undefined);

/** @type {Map<string, { got: number, blob: Promise<Blob> }>} */
const downloads = new Map();
/** @type {Map<AbortController, string>} The name of each download that has stalled. */
const stalled = new Map();
/** @type {Set<string>} The parts that the teacher has had to wait for. */
const awaited = new Set();

function showStalled() {
  $("#stalled").hidden = !stalled.size;
  $("#stalled span").textContent = say("stalled", { files: [...stalled.values()].join(", ") });
}

$("#stalled button").onclick = () => stalled.forEach((_, request) => request.abort());

/**
 * A page as the host has it now, if it is of this release; null if it is of another.
 * @param {string} address
 */
export async function pageOfThisRelease(address) {
  const text = await (await fetch(address, { cache: "no-cache" })).text();
  const release = new DOMParser().parseFromString(text, "text/html").querySelector("meta[name=release]");
  if (!release) throw new Failure("download");
  return release.isEqualNode($("meta[name=release]")) ? text : null;
}

/**
 * Fetch a part. One that stalls is named but not dropped, as a virus scanner may only be holding it.
 * @type {(name: string, onBytes: (got: number) => void, mode?: RequestCache) => Promise<Blob>}
 */
async function receive(name, onBytes, mode = "default") {
  const request = new AbortController();
  let clock = 0;
  function endStall() {
    clearTimeout(clock);
    if (stalled.delete(request)) showStalled();
  }
  function watch() {
    endStall();
    clock = setTimeout(() => stalled.set(request, name) && showStalled(), STALL_MILLISECONDS);
  }
  try {
    watch();
    const response = await fetch(parts[name].url, { signal: request.signal, cache: mode });
    const reader = response.ok ? response.body?.getReader() : undefined;
    const chunks = [];
    for (let got = 0, chunk; (chunk = (await reader?.read())?.value); chunks.push(chunk)) {
      onBytes((got += chunk.length));
      watch();
    }
    const blob = new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
    // Git may change a text file's line ends, and so its size.
    const isText = /\.(js|json|svg)$/.test(name);
    if (response.ok && (isText ? !blob.type.includes("html") : blob.size === parts[name].size)) return blob;
    // The browser may have kept a filter's page under the part's address.
    if (mode === "default") return receive(name, onBytes, "reload");
    if (!(await pageOfThisRelease(location.href).catch(() => true))) throw new Failure("outdated");
    throw response.status === 404 || response.status >= 500
      ? new Failure("download")
      : new Failure("blocked", say("blocked", { file: name }));
  } catch (error) {
    if (request.signal.aborted) return receive(name, onBytes, "reload");
    throw error instanceof Failure ? error : new Failure("download");
  } finally {
    endStall();
  }
}

/** @type {(name: string, onBytes: (got: number) => void) => Promise<Blob>} */
async function keptOrReceived(name, onBytes) {
  const { url, size } = parts[name];
  const kept = await (await cache)?.match(url).then((response) => response?.blob()).catch(() => undefined);
  const blob = kept ?? (await receive(name, onBytes));
  onBytes(size);
  // Where there is no room, the page still works while it is online.
  if (!kept) (await cache)?.put(url, new Response(blob)).catch(() => {});
  return blob;
}

/** @param {string} name */
export function download(name) {
  const begun = downloads.get(name);
  if (begun) return begun.blob;
  const blob = keptOrReceived(name, (got) => downloads.set(name, { got, blob }));
  downloads.set(name, { got: 0, blob });
  blob.catch(() => downloads.delete(name));
  return blob;
}

/**
 * How much of these parts has come, from 0 to 1.
 * @param {string[]} names
 */
export function shareOf(names) {
  const got = names.reduce((sum, name) => sum + (downloads.get(name)?.got ?? 0), 0);
  return got / names.reduce((sum, name) => sum + parts[name].size, 0);
}

/**
 * Download parts that the teacher is waiting for, and show the progress until `signal` withdraws.
 * @type {(names: string[], signal?: AbortSignal) => Promise<Blob[]>}
 */
export async function need(names, signal) {
  for (const name of names) awaited.add(name);
  const clock = setInterval(() => signal?.aborted || showProgress(say("loading"), shareOf([...awaited])), 200);
  try {
    return await Promise.all(names.map(download));
  } finally {
    clearInterval(clock);
    hideProgress();
  }
}

/**
 * An address from which to run a script that has been downloaded.
 * @param {Blob} script
 */
export const addressOf = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/** @type {Record<string, Promise<any>>} */
const modules = {};

/** @param {string} name */
export async function importPart(name) {
  const [script] = await need([name]);
  return (modules[name] ??= import(addressOf(script)).catch((error) => {
    throw error instanceof SyntaxError ? new Failure("old") : error;
  }));
}
