import { fitFrame, keepArrowKeys, offerSizes } from "./frame.js";
import { Game } from "./game.js";

const page = document.querySelector(".frog-page");
const sizes = page?.querySelector("select");
if (sizes) offerSizes(sizes);
if (page && parent !== window) {
  fitFrame(page);
  keepArrowKeys();
}
for (const root of document.querySelectorAll(".frog-game")) new Game(root);
page?.classList.add("live");
