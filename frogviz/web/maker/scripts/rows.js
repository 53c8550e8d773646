// @ts-check

import { fromTemplate } from "./page.js";

/**
 * Give a list one copy of a template for each item. Those that it has are used again, so that the
 * focus stays where it is.
 * @type {<T>(list: Element, template: string, items: T[], show: (node: any, item: T, at: number) => void) => void}
 */
export function fill(list, template, items, show) {
  while (list.children.length > items.length) list.lastElementChild?.remove();
  items.forEach((item, at) => show(list.children[at] ?? list.appendChild(fromTemplate(template)), item, at));
}
