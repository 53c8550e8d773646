// @ts-check
// Stores the whole of this release, for service-worker.js to serve where there is no connection.

import { cache, download, pageOfThisRelease, parts, shareOf } from "./network.js";
import { $, $$, Failure, say } from "./page.js";

// The first choices come before anything that is only fetched ahead of time.
const HEAD_START_MILLISECONDS = 2000;
const pages = $$("nav a").map((link) => link.getAttribute("href").split("#")[0]);
const names = Object.keys(parts);
const addresses = [...pages, ...names.map((name) => parts[name].url)];
const release = $("meta[name=release]").content;
let isBegun = false;

/** @type {(sentence: string, offersToSave?: boolean) => void} */
function show(sentence, offersToSave = false) {
  $("#offline span").textContent = sentence;
  $("#offline button").hidden = !offersToSave;
}

/** @param {Cache} store */
async function isStored(store) {
  const found = await Promise.all(addresses.map((address) => store.match(address)));
  return found.every(Boolean) && found[0]?.headers.get("Release") === release;
}

/**
 * The pages go in last, and only then is an earlier release removed. So a stored page always works.
 * @param {Cache} store
 */
async function storeRelease(store) {
  for (const name of names) {
    const blob = await download(name);
    if (!(await store.match(parts[name].url))) await store.put(parts[name].url, new Response(blob));
  }
  const texts = await Promise.all(pages.map(pageOfThisRelease));
  if (texts.includes(null)) throw new Failure("outdated");
  const headers = { "Content-Type": "text/html; charset=utf-8", Release: release };
  await Promise.all(pages.map((page, at) => store.put(page, new Response(texts[at], { headers }))));
  const wanted = addresses.map((each) => new Request(each).url);
  for (const request of await store.keys()) if (!wanted.includes(request.url)) await store.delete(request);
}

/** @param {Cache} store */
async function save(store) {
  const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
  const report = () => show(say("saving", { share: percent.format(Math.min(shareOf(names), 0.99)) }));
  const clock = setInterval(report, 500);
  try {
    if (!(await isStored(store))) await storeRelease(store);
    if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register("service-worker.js");
    await navigator.serviceWorker.ready;
    show(say("saved"));
  } catch (error) {
    show(`${say("notSaved")} ${error instanceof Failure ? error.message : ""}`, true);
  } finally {
    clearInterval(clock);
  }
}

/** Make the page work with no connection. Where that cannot be, only fetch its parts ahead of time. */
export async function prepareOffline() {
  if (isBegun) return;
  isBegun = true;
  const store = navigator.serviceWorker && (await cache);
  if (store && (await isStored(store))) return save(store);
  const savesData = /** @type {any} */ (navigator).connection?.saveData;
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MILLISECONDS));
  if (store) {
    $("#offline button").onclick = () => save(store);
    addEventListener("online", () => savesData || $("#offline button").hidden || save(store));
    if (savesData) show(say("notSaved"), true);
    else await save(store);
  } else if (!savesData) for (const name of names) await download(name).catch(() => {});
}
