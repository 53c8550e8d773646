// The page that holds only the game: its choice of sizes, and its fit in an iframe.
import { keepInTab, linkedPuzzle, recallInTab } from "./saving.js";

/** A reload keeps the size, except in a post, whose text is about the size that its author chose. */
export function offerSizes(select) {
  const show = (slug) => {
    if (![...select.options].some((option) => option.value === slug)) return;
    select.value = slug;
    for (const game of document.querySelectorAll(".frog-game")) game.hidden = game.dataset.puzzle !== slug;
    if (parent === window) keepInTab("size", slug);
  };
  select.addEventListener("change", () => show(select.value));
  addEventListener("hashchange", () => show(linkedPuzzle()));
  for (const button of document.querySelectorAll("[data-size]")) {
    button.addEventListener("click", () => {
      show(button.dataset.size);
      select.focus({ preventScroll: true });
    });
  }
  show(linkedPuzzle() ?? recallInTab("size"));
}

/** The game fills whatever frame it is given, until the host offers to fit the frame to it. */
export function fitFrame(page) {
  const observer = new ResizeObserver(() => {
    parent.postMessage({ frogvizHeight: Math.ceil(page.getBoundingClientRect().height) }, "*");
  });
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data !== "frogviz:fit") return;
    page.classList.remove("fills");
    observer.observe(page);
  });
}

/** An arrow key that the pond has a use for goes to it, and does not scroll the host page. */
export function keepArrowKeys(games) {
  addEventListener("keydown", (event) => {
    const { pads } = games.find((game) => !game.root.hidden).display;
    const isTaken = event.defaultPrevented || event.target.closest("input, select, .drawer");
    if (isTaken || event.altKey || event.metaKey || !pads.usesArrow(event.key)) return;
    event.preventDefault();
    pads.focus();
  });
}
