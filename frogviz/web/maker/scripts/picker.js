// @ts-check
// The puzzle's pictures, sizes and house rules, which spell its name and follow it.

import { $, $$, form } from "./page.js";

export const PICKERS = ["kind", "member", "rule"];
const name = form.elements.puzzle;
/** @type {HTMLInputElement[]} */
const rules = $$("[name=rule]");

/** @type {(text: string) => string} */
const spaced = (text) => ` ${text.trim().toLowerCase().split(/\s+/).join(" ")} `;

/**
 * A rule's words with any number, so that "gaps 2" takes the place of "gaps 3".
 * @type {(rule: { value: string }) => RegExp}
 */
const clauseOf = ({ value }) => new RegExp(spaced(value).replace(/\d+/, "\\d+"));

/** @type {Map<string, string>} What frogviz calls each name that was typed, such as "intercambio 3". */
export const readings = new Map();
export const nameAsRead = () => readings.get(name.value) ?? name.value;

/** Tick the picture, size and rules that the puzzle's name spells, where it spells one of theirs. */
export function followName() {
  const plain = rules.reduce((text, rule) => text.replace(clauseOf(rule), " "), spaced(nameAsRead())).trim();
  const members = $$("[name=member]");
  const alike = members.find((member) => member.value.split(" ")[0] === plain.split(" ")[0]);
  for (const member of members) member.checked = member.value === plain;
  for (const rule of rules) rule.checked = spaced(nameAsRead()).includes(spaced(rule.value));
  if (rules.some((rule) => rule.checked)) $(".rules").open = true;
  for (const kind of $$("[name=kind]")) {
    const shelf = $(`#shelf-${kind.dataset.shelf}`);
    kind.checked = shelf.contains(alike ?? null);
    // Hiding the sizes would move the name from under the typist's eyes.
    if (alike) shelf.hidden = !kind.checked;
  }
  $("#teams").hidden = Boolean($("[data-teamless]:checked"));
}

/**
 * Change the puzzle's name to suit a control that has been pressed.
 * @param {HTMLInputElement} control
 */
export function spellName({ name: field, value, checked }) {
  const text = spaced(nameAsRead());
  if (field === "kind") name.value = value;
  if (field === "member") {
    const clauses = rules.flatMap((rule) => text.match(clauseOf(rule)) ?? []);
    name.value = spaced([value, ...clauses].join(" ")).trim();
  }
  if (field === "rule") name.value = (text.replace(clauseOf({ value }), " ") + (checked ? value : "")).trim();
}
