// @ts-check
// The teacher's own questions: a card for each, which together fill one hidden field.

import { asUpload, onFile, save } from "./files.js";
import { $, $$, say } from "./page.js";
import { ask } from "./python.js";
import { fill } from "./rows.js";
import { attempt } from "./status.js";

/** @typedef {Record<string, string>} Question */

const [field, cards] = [$("#questions"), $("#own-questions ol")];
/** @type {() => Question[]} */
const questions = () => JSON.parse(field.value || "[]");

/** @param {(questions: Question[]) => unknown} edit */
function change(edit) {
  const all = questions();
  edit(all);
  field.value = all.length ? JSON.stringify(all) : "";
  field.dispatchEvent(new Event("input", { bubbles: true }));
  showQuestions();
}

export function showQuestions() {
  // Questions that were kept through a reload must not be printed unseen.
  if (field.value && !cards.children.length) $("#own-questions").open = true;
  fill(cards, "question", questions(), (card, question, at) => {
    $("h3", card).textContent = say("question", { number: at + 1 });
    for (const control of $$("[data-key]", card)) {
      const { key } = control.dataset;
      if (control.value !== (question[key] ?? "")) control.value = question[key] ?? "";
      if (control.selectedIndex === -1) control.value = "";
      control.oninput = () => change((all) => (all[at][key] = control.value));
    }
    $("select", card).disabled = !question.puzzle;
    $("[data-key=answer]", card).placeholder = question.puzzle ? say("automatic") : "";
    $("button", card).onclick = () => {
      change((all) => all.splice(at, 1));
      $("#add-question").focus();
    };
  });
}

export function watchQuestions() {
  $("#add-question").onclick = () => {
    change((all) => all.push({}));
    $("li:last-child textarea", cards).focus();
  };
  $("#save-questions").onclick = () =>
    attempt(async () => {
      const { file } = await ask("questions.save", { questions: field.value });
      if (file) save(file);
    });
  onFile("question-file", async (/** @type {File} */ file) => {
    const reply = await ask("questions.read", { file: await asUpload(file.name, file) });
    change((all) => all.push(...reply.questions));
  });
}
