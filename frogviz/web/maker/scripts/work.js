// @ts-check
// The teacher's classes, which this browser keeps and all its tabs share. None is ever in a link.

import { $ } from "./page.js";

/**
 * @typedef {{ name: string, difficulty: string, ids: object, hasLeft: boolean }} Row
 *   A pupil. The row's place in the class is the number of their sheet in every set.
 * @typedef {[text: string, overruled: boolean | null]} Answer
 * @typedef {Record<string, string | string[]>} Choices
 * @typedef {{ record: object, choices: Choices, stem: string, label: string, sheets: number,
 *   answers: Record<number, Answer[]> }} ClassSet
 * @typedef {{ id: string, title: string, pupils: Row[], sets: ClassSet[], choices?: Choices }} Class
 */

const PREFIX = "frogviz-maker:";
const [CLASS, TAB, FORGOTTEN] = ["classes:", "tab", "forgotten"].map((key) => PREFIX + key);
// What 0.3 stored: the work of every tab, and of this one.
const [OLD_WORK, OLD_OWN_WORK] = ["class:", "work"].map((key) => PREFIX + key);

/**
 * Use the browser's storage, or warn that it is full or switched off.
 * @type {<T>(use: () => T) => T | undefined}
 */
export function useStorage(use) {
  try {
    return use();
  } catch {
    $("#not-kept").hidden = false;
  }
}

/** @type {(storage: Storage, prefix: string) => string[]} */
const keysIn = (storage, prefix) => Object.keys(storage).filter((key) => key.startsWith(prefix));
/** @type {(storage: Storage, key: string) => any} */
const read = (storage, key) => JSON.parse(storage.getItem(key) ?? "null");
const lastForgotten = () => useStorage(() => localStorage.getItem(FORGOTTEN));
const era = lastForgotten();

/** @type {Map<string, Class>} */
const classes = new Map();

/** This tab's open class and set, and any names that are typed but not yet added. */
export const tab = { id: "", set: -1, draft: "", era };

export const allClasses = () =>
  [...classes.values()].sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
export const openClass = () => classes.get(tab.id);
export const openSet = () => openClass()?.sets[tab.set];

/** @param {Partial<typeof tab>} changes */
export function keepTab(changes) {
  Object.assign(tab, changes);
  useStorage(() => sessionStorage.setItem(TAB, JSON.stringify(tab)));
}

/** Store a class, and say whether it will outlast this page. */
export function keep(kept = openClass()) {
  if (!kept || lastForgotten() !== era) return false;
  classes.set(kept.id, kept);
  return useStorage(() => {
    localStorage.setItem(CLASS + kept.id, JSON.stringify(kept));
    return true;
  });
}

export function removeOpenClass() {
  classes.delete(tab.id);
  useStorage(() => localStorage.removeItem(CLASS + tab.id));
}

/** Remove every class. Each tab then reloads, which empties its page and its worker. */
export function forget() {
  useStorage(() => {
    for (const key of keysIn(localStorage, PREFIX)) localStorage.removeItem(key);
    localStorage.setItem(FORGOTTEN, String(Date.now()));
  });
  location.reload();
}

/** @returns {{ key: string, isOwn: boolean, remove: () => void }[]} Each tab's work, as 0.3 stored it. */
export function oldWork() {
  const own = read(sessionStorage, OLD_OWN_WORK);
  const works = keysIn(localStorage, OLD_WORK).map((key) => read(localStorage, key));
  if (own?.era === era && !works.some(({ key }) => key === own.key)) works.push(own);
  return works.map((work) => {
    const isOwn = work.key === own?.key;
    function remove() {
      localStorage.removeItem(work.key);
      if (isOwn) sessionStorage.removeItem(OLD_OWN_WORK);
    }
    return { ...work, isOwn, remove };
  });
}

function readClasses() {
  const stored = keysIn(localStorage, CLASS).map((key) => read(localStorage, key));
  classes.clear();
  for (const each of stored) classes.set(each.id, each);
}

/** Call `listener` when another tab has changed the classes. @param {() => void} listener */
export function watchStorage(listener) {
  // Tabs that show one class with different choices must not wake each other for ever.
  const contents = () => JSON.stringify(allClasses().map(({ title, pupils, sets }) => [title, pupils, sets]));
  function catchUp() {
    if (lastForgotten() !== era) return location.reload();
    const before = contents();
    useStorage(readClasses);
    if (contents() !== before) listener();
  }
  addEventListener("storage", catchUp);
  addEventListener("pageshow", catchUp);
}

useStorage(() => {
  const own = read(sessionStorage, TAB) ?? tab;
  // A closed tab can be reopened with its sessionStorage, even after the classes were forgotten.
  const isStale = own.era !== era;
  for (const key of isStale ? keysIn(sessionStorage, PREFIX) : []) {
    if (key !== `${PREFIX}logo`) sessionStorage.removeItem(key);
  }
  readClasses();
  keepTab(isStale ? {} : own);
});
