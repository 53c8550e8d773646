// @ts-check
// The form's choices, and the link that carries them.

import { $, $$, copy, form, say } from "./page.js";
import { followName, nameAsRead, PICKERS, readings, spellName } from "./picker.js";
import { ask } from "./python.js";
import { useStorage } from "./work.js";

/** @typedef {HTMLInputElement & Partial<Pick<HTMLSelectElement, "options">>} Control */

const PRIVATE_KEY = "frogviz-maker:private";
// Safari throws after 100 changes of address in 30 s, which a key that is held down would make.
const [MOST_ADDRESSES, ADDRESS_MILLISECONDS] = [6, 2000];

/** @type {(name: string) => Control[]} */
const controlsOf = (name) => $$(`[name="${name}"]`, form);
/** @type {string[]} */
const names = [...new Set($$("[name]", form).map((control) => control.name))];
// These may name a pupil.
const privateNames = names.filter((name) => controlsOf(name)[0].hasAttribute("data-private"));
const linkedNames = names.filter((name) => ![...PICKERS, "show", ...privateNames].includes(name));

/** @type {(isTyping: boolean) => void} */
let onChange;
let recentAddresses = 0;

/** @type {(control: Control) => boolean} */
const isTickable = ({ type }) => type === "radio" || type === "checkbox";

/** @param {string} name */
function valuesOf(name) {
  return controlsOf(name)
    .filter((control) => !isTickable(control) || control.checked)
    .map((control) => control.value);
}

/** @type {(name: string) => string[]} */
function usualValuesOf(name) {
  return controlsOf(name)
    .filter((control) => !isTickable(control) || control.defaultChecked)
    .map((each) => (each.options ? ($("[selected]", each) ?? each.options[0]).value : each.defaultValue));
}

/** @type {(name: string) => boolean} */
const isChanged = (name) => String(valuesOf(name)) !== String(usualValuesOf(name));

/**
 * Set a field. A menu that lacks the value takes its usual one.
 * @type {(name: string, values: string[]) => void}
 */
function setValues(name, values) {
  const controls = controlsOf(name);
  for (const control of controls) {
    if (isTickable(control)) control.checked = values.includes(control.value);
    else control.value = values[0] ?? "";
    if (control.options?.selectedIndex === -1) [control.value] = usualValuesOf(name);
  }
  if (!valuesOf(name).length && controls[0].type === "radio") {
    for (const control of controls) control.checked = control.defaultChecked;
  }
}

export const job = () => valuesOf("job")[0];

/** The values of the fields that this job has. Tick boxes that share a name give a list. */
export function choices() {
  /** @type {Record<string, string | string[]>} */
  const chosen = {};
  for (const name of names.filter((each) => !PICKERS.includes(each))) {
    const [first, second] = controlsOf(name);
    if (first.closest("[data-jobs][hidden], #teams[hidden]")) continue;
    chosen[name] = second?.type === "checkbox" ? valuesOf(name) : (valuesOf(name)[0] ?? "");
  }
  return chosen;
}

function readLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  for (const name of linkedNames) setValues(name, link.has(name) ? link.getAll(name) : usualValuesOf(name));
}

function linkToChoices() {
  const link = new URLSearchParams();
  for (const name of linkedNames.filter(isChanged)) {
    for (const value of valuesOf(name).length ? valuesOf(name) : [""]) link.append(name, value);
  }
  // Pages in other languages could not read a name that is in this one.
  if (link.has("puzzle")) link.set("puzzle", nameAsRead());
  return new URL(`#${link}`, location.href);
}

function writeAddress() {
  const link = linkToChoices();
  for (const language of $$("nav a")) language.hash = link.hash;
  if (link.hash === location.hash || recentAddresses === MOST_ADDRESSES) return;
  history.replaceState(null, "", link);
  recentAddresses += 1;
  setTimeout(() => {
    recentAddresses -= 1;
    if (recentAddresses === MOST_ADDRESSES - 1) writeAddress();
  }, ADDRESS_MILLISECONDS);
}

function changed(isTyping = false) {
  form.dataset.job = job();
  for (const part of $$("[data-jobs]")) part.hidden = !part.dataset.jobs.split(" ").includes(job());
  for (const menu of $$(".team select")) {
    menu.parentNode.style.setProperty("--swatch", menu.selectedOptions[0].dataset.colour);
  }
  $("#not-in-link").textContent = "";
  followName();
  writeAddress();
  const kept = privateNames.filter(isChanged).map((name) => [name, valuesOf(name)]);
  useStorage(() => sessionStorage.setItem(PRIVATE_KEY, JSON.stringify(kept)));
  onChange(isTyping);
}

/**
 * Call `listener` now, and whenever a choice changes.
 * @param {(isTyping: boolean) => void} listener
 */
export function watchChoices(listener) {
  onChange = listener;
  form.addEventListener("input", (/** @type {{ target: Control }} */ { target }) => {
    if (!names.includes(target.name)) return;
    spellName(target);
    changed(target.type.startsWith("text"));
  });
  addEventListener("hashchange", () => {
    readLink();
    changed();
  });

  // Whatever was chosen before the scripts came is chosen again, on top of the link.
  const early = names.filter(isChanged).map((name) => ({ name, values: valuesOf(name) }));
  readLink();
  for (const [name, values] of useStorage(() => JSON.parse(sessionStorage.getItem(PRIVATE_KEY) ?? "[]")) ?? []) {
    setValues(name, values);
  }
  for (const { name, values } of early) {
    setValues(name, values);
    for (const control of controlsOf(name).filter((each) => each.checked)) spellName(control);
  }
  changed();
}

/**
 * Set some fields at once, to values such as `choices` gives.
 * @param {Record<string, string | number | string[]>} values
 */
export function restore(values) {
  for (const name of names.filter((each) => each in values)) setValues(name, [values[name]].flat().map(String));
  changed();
}

/** @type {(name: string, value: string | number) => void} */
export const choose = (name, value) => restore({ [name]: value });

/**
 * Have frogviz read a name that the pictures do not spell, so that they and the link can follow it.
 * @param {AbortSignal} signal
 */
export async function readName(signal) {
  const [puzzle] = valuesOf("puzzle");
  if ($("#picker").hidden || $("[name=member]:checked") || readings.has(puzzle)) return;
  readings.set(puzzle, (await ask("draw.offer", { puzzle }, { signal })).puzzle);
  followName();
  writeAddress();
}

/** Copy the link, and name whatever it does not carry. */
function copyLink() {
  copy(linkToChoices().href, $("#copy-link"));
  const left = privateNames.filter((name) => isChanged(name) && name in choices());
  const labels = left.map((name) => controlsOf(name)[0].labels?.[0].textContent);
  if (!$("#chosen-logo").hidden) labels.push($("#chosen-logo img").alt);
  $("#not-in-link").textContent = labels.length ? say("notInLink", { fields: labels.join(", ") }) : "";
}

form.onsubmit = (/** @type {Event} */ event) => event.preventDefault();
$("#copy-link").onclick = copyLink;
