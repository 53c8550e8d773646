// @ts-check
// Paints the frames that calls/film.py describes, redrawing only what each one changes.

import { element } from "./page.js";

/**
 * @typedef {[left: number, top: number, right: number, bottom: number]} Rectangle
 * @typedef {{ symbol: number, matrix: [number, number, number, number, number, number] }} Use
 * @typedef {{ path: string, fill: string?, stroke: string?, width: number, outline?: Path2D }} Shape
 * @typedef {{ png: string, box: Rectangle, image: HTMLImageElement }} Picture
 * @typedef {[pose: number, x: number, y: number]} Placing In whole pixels.
 *
 * @typedef {object} Film
 * @property {[number, number]} size
 * @property {number} scale Pixels to a unit.
 * @property {string} background
 * @property {Use} scenery
 * @property {{ use: Use, rectangle: Rectangle }[]} poses Each at the origin, with the pixels that it covers.
 * @property {{ fill: string?, items: (Use | Shape | Picture)[] }[]} symbols
 * @property {string[]} colours Every flat colour.
 * @property {{ changes: [slot: number, Placing?][], delay: number }[]} frames Higher slots are in front.
 * @property {number} tick Every delay is a multiple of this many milliseconds.
 * @property {boolean} loop
 */

const MOST_SPRITES = 512;

/** @type {(rectangles: Rectangle[]) => Rectangle} */
export const union = (rectangles) =>
  rectangles.reduce((a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])]);

/** @type {(a: Rectangle, b: Rectangle) => boolean} */
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function surface(width, height) {
  const context = element("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  return Object.assign(context, { lineCap: "round", lineJoin: "round", imageSmoothingQuality: "high" });
}

/** @type {(context: CanvasRenderingContext2D, film: Film, use: Use, inherited?: string) => void} */
function paint(context, film, use, inherited = "#000") {
  const { fill, items } = film.symbols[use.symbol];
  context.save();
  context.transform(...use.matrix);
  for (const item of items) {
    if ("symbol" in item) paint(context, film, item, fill ?? inherited);
    else if ("png" in item) {
      const [left, top, right, bottom] = item.box;
      context.drawImage(item.image, left, top, right - left, bottom - top);
    } else {
      item.outline ??= new Path2D(item.path);
      if (item.fill) {
        context.fillStyle = item.fill === "inherit" ? (fill ?? inherited) : item.fill;
        context.fill(item.outline);
      }
      if (item.stroke) Object.assign(context, { strokeStyle: item.stroke, lineWidth: item.width }).stroke(item.outline);
    }
  }
  context.restore();
}

/** Plays a film on `context`, whose canvas has even sides, as video needs. */
export class Projector {
  /** @type {Map<number, HTMLCanvasElement>} */
  #sprites = new Map();
  /** @type {Map<number, { pose: number, rectangle: Rectangle }>} */
  #slots = new Map();

  /** @type {(film: Film, onProgress: (share: number) => Promise<void>) => Promise<Projector>} */
  static async load(film, onProgress) {
    for (const picture of film.symbols.flatMap(({ items }) => items.filter((item) => "png" in item))) {
      await (picture.image = element("img", { src: `data:image/png;base64,${picture.png}` })).decode();
    }
    return new Projector(film, onProgress);
  }

  /**
   * @param {Film} film
   * @param {(share: number) => Promise<void>} onProgress
   */
  constructor(film, onProgress) {
    const [width, height] = film.size.map((side) => side + (side % 2));
    this.film = film;
    this.onProgress = onProgress;
    this.context = surface(width, height);
    this.scenery = Object.assign(surface(width, height), { fillStyle: film.background });
    this.scenery.fillRect(0, 0, width, height);
    this.scenery.scale(film.scale, film.scale);
    paint(this.scenery, film, film.scenery);
  }

  /**
   * Paint each frame, and give the rectangles that it changed. The first changes them all.
   * @param {number} longest A frame that is held for more milliseconds is repeated.
   */
  async *frames(longest) {
    const { frames, poses } = this.film;
    /** @type {Rectangle} */
    const whole = [0, 0, this.context.canvas.width, this.context.canvas.height];
    for (const [number, { changes, delay }] of frames.entries()) {
      let changed = number ? [] : [whole];
      for (const [slot, placing] of changes) {
        const before = this.#slots.get(slot);
        this.#slots.delete(slot);
        if (placing) {
          const [pose, x, y] = placing;
          const [left, top, right, bottom] = poses[pose].rectangle;
          this.#slots.set(slot, { pose, rectangle: [left + x, top + y, right + x, bottom + y] });
        }
        for (const { rectangle } of [before, this.#slots.get(slot)].filter((each) => each !== undefined)) {
          const touching = changed.filter((other) => overlap(other, rectangle));
          changed = [...changed.filter((other) => !touching.includes(other)), union([rectangle, ...touching])];
        }
      }
      for (const rectangle of changed) this.#redraw(rectangle);
      for (let rest = delay; rest > 0; rest -= longest) {
        await this.onProgress(number / frames.length);
        yield { changed: changed.splice(0), delay: Math.min(rest, longest) };
      }
    }
  }

  /** @param {Rectangle} area */
  #redraw(area) {
    /** @type {(canvas: HTMLCanvasElement, rectangle: Rectangle) => void} */
    const paste = (canvas, [left, top, right, bottom]) => {
      const [x, y] = [Math.max(left, area[0]), Math.max(top, area[1])];
      const [width, height] = [Math.min(right, area[2]) - x, Math.min(bottom, area[3]) - y];
      this.context.drawImage(canvas, x - left, y - top, width, height, x, y, width, height);
    };
    const { canvas } = this.scenery;
    paste(canvas, [0, 0, canvas.width, canvas.height]);
    const inArea = [...this.#slots].filter(([, { rectangle }]) => overlap(rectangle, area));
    for (const [, { pose, rectangle }] of inArea.sort(([a], [b]) => a - b)) paste(this.#sprite(pose), rectangle);
  }

  /** @param {number} pose */
  #sprite(pose) {
    const drawn = this.#sprites.get(pose);
    if (drawn) return drawn;
    const { scale, poses } = this.film;
    const [left, top, right, bottom] = poses[pose].rectangle;
    const context = surface(right - left, bottom - top);
    context.transform(scale, 0, 0, scale, -left, -top);
    paint(context, this.film, poses[pose].use);
    if (this.#sprites.size === MOST_SPRITES) this.#sprites.clear();
    this.#sprites.set(pose, context.canvas);
    return context.canvas;
  }
}
