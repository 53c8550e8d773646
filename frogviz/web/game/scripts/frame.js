// The page that holds only the game: its choice of sizes, and its fit in an iframe.
import { keep, linkedPuzzle, recall } from "./saving.js";

export function offerSizes(select) {
  const name = `size:${location.pathname}`;
  const show = (slug) => {
    if (![...select.options].some((option) => option.value === slug)) return;
    select.value = slug;
    for (const game of document.querySelectorAll(".frog-game")) game.hidden = game.dataset.puzzle !== slug;
    keep(name, slug);
  };
  select.addEventListener("change", () => show(select.value));
  addEventListener("hashchange", () => show(linkedPuzzle()));
  for (const button of document.querySelectorAll("[data-size]")) {
    button.addEventListener("click", () => {
      show(button.dataset.size);
      select.focus({ preventScroll: true });
    });
  }
  show(linkedPuzzle() ?? recall(name));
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

/** An arrow key that nothing else wants goes to the pond, and does not scroll the host page. */
export function keepArrowKeys() {
  addEventListener("keydown", (event) => {
    const isTaken = event.defaultPrevented || event.target.closest("input, select, .sheet");
    if (isTaken || event.altKey || event.metaKey || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    document.querySelector(".frog-game:not([hidden]) [data-place][tabindex='0']").focus({ preventScroll: true });
  });
}
