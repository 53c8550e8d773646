// @ts-check
// Chooses the picture, and whether the words go under it or beside it, so that its numbers can be read.
import { askForHeight, watchRoom } from "../frame.js";

/** @typedef {{ width: number, height: number }} Size In pixels. */

// A picture shrinks to this share of its readable size before it scrolls, or outgrows the window.
const NEARLY = 0.9;
const SCROLL_BAR = 16;

/**
 * @param {HTMLElement} main
 * @param {HTMLElement} pond
 * @param {Size[]} sizes The least at which each of the pond's pictures can be read, the best first.
 * @param {() => void} redraw
 */
export function keepReadable(main, pond, sizes, redraw) {
  /** @param {number} room The height of the whole player. */
  function choose(room) {
    main.style.height = `${room}px`;
    const layouts = [false, true].flatMap((beside) => {
      main.classList.toggle("beside", beside);
      const { offsetWidth: width, offsetHeight: height } = pond;
      const words = main.scrollHeight - height;
      return sizes.map((least, index) => {
        const scale = Math.min(width / least.width, height / least.height);
        return { beside, index, least, width, height, words, scale, scrolls: width < NEARLY * least.width };
      });
    });
    main.style.height = "";
    const readable = layouts.find(({ scale }) => scale >= 1);
    return readable ?? layouts.sort((a, b) => Number(a.scrolls) - Number(b.scrolls) || b.scale - a.scale)[0];
  }

  /** @param {number} room */
  function wantedHeight(room) {
    const { beside, least, width, height, words, scrolls } = choose(room);
    if (scrolls) return words + least.height + SCROLL_BAR;
    const tallest = beside ? Infinity : (width * least.height) / least.width;
    return words + Math.min(tallest, Math.max(height, NEARLY * least.height));
  }

  watchRoom((room, isResizable) => {
    if (isResizable && !document.fullscreenElement) askForHeight(wantedHeight(room));
    const { beside, index, least, width, height } = choose(innerHeight);
    const drawn = least.width * Math.min(1, height / least.height);
    const isWider = width < NEARLY * drawn;
    main.classList.toggle("beside", beside);
    pond.dataset.picture = String(index);
    pond.style.setProperty("--least", isWider ? `${drawn}px` : "0");
    pond.tabIndex = isWider ? 0 : -1;
    redraw();
  });
}
