// The form's choices: the link that carries them, and the puzzle's pictures and name.

import { $, $$, copy, form } from "./page.js";
import { keep, work } from "./work.js";

// The first three only spell the puzzle's name. A title may name a pupil.
const NOT_IN_LINK = ["kind", "member", "rule", "show", "title"];
const fields = [...form.elements].filter((field) => field.name);
const inLink = fields.filter((field) => !NOT_IN_LINK.includes(field.name));
const name = form.elements.puzzle;

const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
const isOn = (field) => !isTicked(field) || field.checked;

function usualValue(field) {
  if (field.options) return ($("[selected]", field) ?? field.options[0]).value;
  return field.type === "text" || field.defaultChecked ? field.defaultValue : null;
}

export const job = () => form.elements.job.value;

/** The values of the fields that this job has. */
export function choices() {
  const visible = fields.filter(
    (field) => isOn(field) && !field.closest("[data-jobs][hidden], #teams[hidden]"),
  );
  return Object.fromEntries(visible.map((field) => [field.name, field.value]));
}

function readLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  for (const field of inLink) {
    const linked = link.get(field.name);
    if (isTicked(field)) field.checked = field.defaultChecked;
    else field.value = linked ?? usualValue(field);
    if (field.selectedIndex < 0) field.value = usualValue(field);
  }
  for (const field of inLink.filter(isTicked)) if (link.get(field.name) === field.value) field.checked = true;
}

function writeLink() {
  const changed = inLink.filter((field) => isOn(field) && field.value !== usualValue(field));
  const hash = `#${new URLSearchParams(changed.map((field) => [field.name, field.value]))}`;
  if (hash !== (location.hash || "#")) history.replaceState(null, "", hash);
  for (const link of $$("nav a")) link.hash = hash;
}

const rules = $$("[name=rule]");
const spaced = (text) => ` ${text.trim().toLowerCase().split(/\s+/).join(" ")} `;
const withoutRules = () =>
  rules.reduce((text, rule) => text.replace(spaced(rule.value), " "), spaced(name.value)).trim();

/** Tick the picture, size and rules that the puzzle's name spells, where it spells one of theirs. */
function followName() {
  const plain = withoutRules();
  const members = $$("[name=member]");
  const alike = members.find((member) => member.value.split(" ")[0] === plain.split(" ")[0]);
  for (const member of members) member.checked = member.value === plain;
  for (const rule of rules) rule.checked = spaced(name.value).includes(spaced(rule.value));
  if (rules.some((rule) => rule.checked)) $(".rules").open = true;
  for (const kind of $$("[name=kind]")) {
    const shelf = $(`#shelf-${kind.dataset.shelf}`);
    kind.checked = shelf.contains(alike ?? null);
    // Hiding the sizes would move the name from under the typist's eyes.
    if (alike) shelf.hidden = !kind.checked;
  }
  $("#teams").hidden = Boolean($("[data-teamless]:checked"));
}

function spellName({ name: field, value }) {
  if (field === "kind") name.value = value;
  if (field !== "member" && field !== "rule") return;
  const ticked = rules.filter((rule) => rule.checked).map((rule) => rule.value);
  name.value = [field === "member" ? value : withoutRules(), ...ticked].join(" ");
}

/** Call `onChange(isTyping)` now, and whenever a choice changes. */
export function watchChoices(onChange) {
  function changed(isTyping = false) {
    form.dataset.job = job();
    for (const part of $$("[data-jobs]")) part.hidden = !part.dataset.jobs.split(" ").includes(job());
    for (const menu of $$(".team select")) {
      menu.parentNode.style.setProperty("--swatch", menu.selectedOptions[0].dataset.colour);
    }
    followName();
    writeLink();
    onChange(isTyping);
  }
  form.addEventListener("input", ({ target }) => {
    if (!target.name) return;
    spellName(target);
    changed(target.type === "text");
    if (work.key || target.name === "title") keep({ title: form.elements.title.value });
  });
  addEventListener("hashchange", () => {
    readLink();
    changed();
  });
  // Anything that was chosen before the scripts came is kept.
  if (location.hash) readLink();
  form.elements.title.value ||= work.title ?? "";
  changed();
}

/** Change a field as the teacher would. */
export function choose(field, value) {
  form.elements[field].value = value;
  $(`[name=${field}]`).dispatchEvent(new Event("input", { bubbles: true }));
}

form.onsubmit = (event) => event.preventDefault();
$("#copy-link").onclick = ({ target }) => copy(location.href, target);
