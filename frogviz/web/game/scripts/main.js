// Starts every game. A page that holds only games also has a menu of sizes, and may be in an iframe.
import { askForHeight, watchRoom } from "../../frame.js";
import { Game } from "./game.js";
import { keepInTab, linkedPuzzle, recallInTab } from "./saving.js";

const LOW_ROOM = 480;

/** Runs the menu of sizes. A reload keeps the size, but not in a post, whose text is about one size. */
function offerSizes(select) {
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

/** Fits the games to the window. A page fills its frame, unless the host will give the frame the page's height. */
function fitRoom(games, page) {
  const ask = () => askForHeight(page.getBoundingClientRect().height);
  const observer = new ResizeObserver(ask);
  watchRoom((room, isResizable) => {
    for (const { root } of games) {
      root.style.setProperty("--window", `${room}px`);
      root.classList.toggle("low", room < LOW_ROOM);
    }
    if (!page || !isResizable) return;
    page.classList.remove("fills");
    observer.observe(page);
    ask();
  });
}

/** Sends the arrow keys that the pond uses to it, so that they do not scroll the host page. */
function keepArrowKeys(games) {
  addEventListener("keydown", (event) => {
    const { pads } = games.find((game) => !game.root.hidden).display;
    const isTaken = event.defaultPrevented || event.target.closest("input, select, .drawer");
    if (isTaken || event.altKey || event.metaKey || !pads.usesArrow(event.key)) return;
    event.preventDefault();
    pads.focus();
  });
}

const page = document.querySelector(".frog-page");
const sizes = page?.querySelector("select");
if (sizes) offerSizes(sizes);
const games = [...document.querySelectorAll(".frog-game")].map((root) => new Game(root));
fitRoom(games, page);
if (page && parent !== window) keepArrowKeys(games);
page?.classList.add("live");
