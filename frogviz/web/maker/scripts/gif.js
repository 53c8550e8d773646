// @ts-check
// A film as a GIF: each frame holds only the pixels that change. omggif compresses them.

import { union } from "./film.js";

const [SIZE, CLEAR, KEEP] = [256, 0, 1];
const LONGEST_DELAY = 600_000;
// Scenery and logos are stored once, and would look jagged or blotchy, so they get finer shades.
const [TOLERANCE, SCENERY_TOLERANCE, SCENERY_COLOURS] = [28, 6, 160];

/** @type {(pixel: number) => number} The top six bits of each channel. */
const bucketOf = (pixel) => ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);

/** Keeps flat colours exactly, and takes in their soft edges as they turn up. Red is a pixel's lowest byte. */
class Palette {
  colours = [[0, 0, 0]];
  indexOfBucket = new Uint8Array(1 << 18);

  /**
   * @param {string[]} flat
   * @param {Uint32Array} scenery
   */
  constructor(flat, scenery) {
    for (const code of flat) this.admit(parseInt(code.slice(5) + code.slice(3, 5) + code.slice(1, 3), 16), 0);
    const counts = new Map();
    for (const pixel of scenery) {
      if (!this.indexOfBucket[bucketOf(pixel)]) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    }
    const commonest = [...counts].sort(([, a], [, b]) => b - a).map(([pixel]) => pixel);
    // Coarsely first, so that a photograph's rarer colours get their share.
    for (const tolerance of [TOLERANCE, 2 * SCENERY_TOLERANCE, SCENERY_TOLERANCE]) {
      for (const pixel of commonest) if (this.colours.length < SCENERY_COLOURS) this.nearest(pixel, tolerance);
    }
  }

  /** @type {(pixel: number, tolerance: number) => number} The pixel is added if no entry is near. */
  nearest(pixel, tolerance) {
    const [red, green, blue] = [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
    let [best, least] = [CLEAR, Infinity];
    for (let index = 1; index < this.colours.length; index++) {
      const entry = this.colours[index];
      const distance = (entry[0] - red) ** 2 + (entry[1] - green) ** 2 + (entry[2] - blue) ** 2;
      if (distance < least) [best, least] = [index, distance];
    }
    return least > tolerance ** 2 && this.colours.length < SIZE ? this.colours.push([red, green, blue]) - 1 : best;
  }

  /** @type {(pixel: number, tolerance: number) => number} A colour never changes its index, so nothing flickers. */
  admit(pixel, tolerance) {
    return (this.indexOfBucket[bucketOf(pixel)] ||= this.nearest(pixel, tolerance));
  }

  get table() {
    return Array.from({ length: SIZE }, (_, index) => this.colours[index] ?? []).map(([r, g, b]) => (r << 16) | (g << 8) | b);
  }
}

/** @type {(context: CanvasRenderingContext2D, rectangle: import("./film.js").Rectangle) => Uint32Array} */
const pixelsOf = (context, [left, top, right, bottom]) =>
  new Uint32Array(context.getImageData(left, top, right - left, bottom - top).data.buffer);

/** @type {(projector: import("./film.js").Projector, omggif: any) => Promise<Blob>} */
export async function asGif(projector, { GifWriter }) {
  const { size, colours, loop } = projector.film;
  const [width, height] = size;
  const palette = new Palette(colours, pixelsOf(projector.scenery, [0, 0, width, height]));
  const shown = new Uint8Array(width * height);
  // A pixel never takes more than 12 bits.
  const buffer = new Uint8Array(2 * width * height + 1024);
  const newWriter = () => new GifWriter(buffer, width, height, { palette: palette.table, loop: loop ? 0 : null });
  const writer = newWriter();
  const frames = [];

  /**
   * Put the indices of an area into a patch. A run of one colour stays clear if none of it has changed.
   * @type {(area: import("./film.js").Rectangle, patch: Uint8Array, bounds: number[]) => void}
   */
  function fill(area, patch, [patchLeft, patchTop, patchRight]) {
    const [left, top, right, bottom] = area;
    const pixels = pixelsOf(projector.context, area);
    for (let y = top, at = 0; y < bottom; y++) {
      const row = (y - patchTop) * (patchRight - patchLeft) - patchLeft;
      for (let x = left; x < right; ) {
        const [start, pixel] = [x, pixels[at]];
        const index = palette.admit(pixel, TOLERANCE);
        let isChanged = false;
        for (; x < right && pixels[at] === pixel; x++, at++) isChanged ||= shown[y * width + x] !== index;
        if (isChanged) for (let each = start; each < x; each++) patch[row + each] = shown[y * width + each] = index;
      }
    }
  }

  for await (const { changed, delay } of projector.frames(LONGEST_DELAY)) {
    const areas = changed
      .map((area) => /** @type {typeof area} */ (area.map((side, at) => Math.max(0, Math.min(side, size[at % 2])))))
      .filter(([left, top, right, bottom]) => left < right && top < bottom);
    const bounds = areas.length ? union(areas) : [0, 0, 1, 1];
    const [left, top, right, bottom] = bounds;
    const patch = new Uint8Array((right - left) * (bottom - top));
    for (const area of areas) fill(area, patch, bounds);
    const options = { delay: delay / 10, disposal: KEEP, transparent: CLEAR };
    writer.setOutputBufferPosition(0);
    frames.push(buffer.slice(0, writer.addFrame(left, top, right - left, bottom - top, patch, options)));
  }
  // The palette is complete only now, so the header is written last.
  const header = buffer.slice(0, newWriter().getOutputBufferPosition());
  return new Blob([header, ...frames, ";"]);
}
