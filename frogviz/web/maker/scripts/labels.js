// @ts-check
// What the page calls its fields, so that an error can name them in the same words.

/** @param {Element | null} label */
const textOf = (label) => label?.textContent?.trim() ?? "";

/** For each field on show, its label and those of its values. */
export function fieldLabels() {
  const fields = [...document.querySelectorAll("[data-field]")].filter((field) => !field.closest("[hidden]"));
  const labels = fields.map((field) => {
    const inputs = [...field.querySelectorAll("input")].filter((input) => input.closest(".chips"));
    const values = [...inputs, ...field.querySelectorAll("option")].map((choice) => [
      choice.value,
      textOf(choice.closest("label") ?? choice),
    ]);
    const label = textOf(field.querySelector("legend, label") ?? field);
    return [field.getAttribute("data-field"), { label, values: Object.fromEntries(values) }];
  });
  return Object.fromEntries(labels);
}
