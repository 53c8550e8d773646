import { fitFrame, keepArrowKeys, offerSizes } from "./frame.js";
import { Game } from "./game.js";

const page = document.querySelector(".frog-page");
const sizes = page?.querySelector("select");
if (sizes) offerSizes(sizes);
const games = [...document.querySelectorAll(".frog-game")].map((root) => new Game(root));
if (page && parent !== window) {
  fitFrame(page);
  keepArrowKeys(games);
}
page?.classList.add("live");
