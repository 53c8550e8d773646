// Small helpers for the page. Text is only ever set as text, never as markup.

/** @type {(selector: string, within?: ParentNode) => any} */
export const $ = (selector, within = document) => within.querySelector(selector);
/** @type {(selector: string, within?: ParentNode) => any[]} */
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
export const settings = JSON.parse($("#settings").textContent);
export const form = $("#choices");
const sentences = Object.assign({}, ...$$(".sentences").map((list) => JSON.parse(list.textContent)));

export function say(name, fields = {}) {
  return sentences[name].replace(/\{(\w+)\}/g, (_, field) => fields[field]);
}

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function fromTemplate(id) {
  return document.importNode($(`#${id}`).content.firstElementChild, true);
}

export function showNotes(list, notes = []) {
  list.replaceChildren(...notes.filter(Boolean).map((note) => element("li", {}, note)));
}

/** Put a sentence beside a field, or with no sentence, take it away. */
export function showProblem(field, sentence = "") {
  Object.assign($(`#${field}-problem`) ?? {}, { textContent: sentence, hidden: !sentence });
  for (const input of $$(`[aria-describedby="${field}-problem"]`)) {
    input.setAttribute("aria-invalid", Boolean(sentence));
  }
}

export function announce(sentence) {
  $("#announcer").textContent = sentence;
}

export async function copy(text, button) {
  // Browsers offer the clipboard only on https.
  if (!navigator.clipboard) return prompt(say("copy"), text);
  await navigator.clipboard.writeText(text);
  button.dataset.label ??= button.textContent;
  announce((button.textContent = say("copied")));
  setTimeout(() => (button.textContent = button.dataset.label), 1500);
}

/** Why something could not be done. `kind` is "refused", or else the name of a sentence. */
export class Failure extends Error {
  /** @param {string} kind @param {string} [message] @param {string?} [field] */
  constructor(kind, message = say(kind), field = null) {
    super(message);
    this.kind = kind;
    this.field = field;
  }
}
