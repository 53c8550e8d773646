// The teacher's private work: names, records and answers. None of it is ever in a link.
//
// A tab's own copy is in sessionStorage, which a reload keeps. So that closing the tab loses
// nothing, each change also goes to localStorage under a new key, and the tab removes only the
// key that it came from. Two tabs therefore never write over each other.

import { $, $$, element, say } from "./page.js";

const PREFIX = "frogviz-maker:";
const OWN = `${PREFIX}work`;
const SAVED = `${PREFIX}class:`;
const FORGOTTEN = `${PREFIX}forgotten`;

export const work = { names: "", namesRead: "", pupils: [], printed: {}, answers: {}, ...restoreWork() };
let isForgotten = false;

/** Use the browser's storage, or warn that it is full or switched off. */
export function useStorage(use) {
  try {
    return use();
  } catch {
    $("#not-kept").hidden = false;
  }
}

function restoreWork() {
  // A closed tab can be reopened with its sessionStorage, even after the class was forgotten.
  return useStorage(() => {
    const own = JSON.parse(sessionStorage.getItem(OWN));
    if (own?.era === localStorage.getItem(FORGOTTEN)) return own;
    sessionStorage.removeItem(OWN);
  });
}

const hasClass = () => Boolean(work.names || work.record || Object.keys(work.printed).length);

export function keep(changes = {}) {
  Object.assign(work, changes, { time: Date.now(), link: location.hash });
  if (isForgotten) return;
  if (hasClass()) $("#earlier").hidden = true;
  useStorage(() => {
    const earlier = work.key;
    work.key = SAVED + crypto.getRandomValues(new Uint32Array(2)).join("-");
    work.era = localStorage.getItem(FORGOTTEN);
    const text = JSON.stringify(work);
    sessionStorage.setItem(OWN, text);
    if (hasClass()) localStorage.setItem(work.key, text);
    localStorage.removeItem(earlier);
  });
}

function offerEarlierWork() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(SAVED));
  const saved = keys.map((key) => JSON.parse(localStorage.getItem(key)));
  const when = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  for (const each of saved.sort((a, b) => b.time - a.time)) {
    const what = each.record?.name ?? say("pupils", { number: each.pupils.length });
    const onclick = () => {
      sessionStorage.setItem(OWN, JSON.stringify(each));
      history.replaceState(null, "", each.link);
      location.reload();
    };
    $("#earlier").append(
      element("button", { type: "button", onclick }, `${what} · ${when.format(each.time)}`),
    );
  }
  $("#earlier").hidden = !saved.length;
}

/** Drop this tab's copy of the work, and reload, which empties the page and the worker. */
function dropThisTab() {
  if (isForgotten) return;
  isForgotten = true;
  useStorage(() => sessionStorage.removeItem(OWN));
  location.reload();
}

function forget() {
  if (!confirm(say("forget"))) return;
  useStorage(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
    localStorage.setItem(FORGOTTEN, Date.now());
  });
  dropThisTab();
}

const era = useStorage(() => localStorage.getItem(FORGOTTEN));
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, () => useStorage(() => localStorage.getItem(FORGOTTEN)) !== era && dropThisTab());
}
for (const button of $$(".forget")) button.onclick = forget;
if (!hasClass()) useStorage(offerEarlierWork);
