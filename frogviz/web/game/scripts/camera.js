// A board wider than the screen scrolls. Arrows show that there is more, and an overview shows all
// of it. The view follows the play, but never slides while the player is tapping.
import { prefersStillness } from "./effects.js";

// In pixels from the view's edge, to the middle of a pad.
const VISIBLE = 24;
const COMFORTABLE = 60;
// A strip this narrow holds no part of a pad.
const SLIVER = 8;
// In pixels, as in game.css: a board scrolls only if pads of this size would not fit.
const SMALLEST_PAD = 36;
const CHASE_PIXELS_A_MILLISECOND = 0.35;
const IDLE_MILLISECONDS = 700;
const SLIDE_MILLISECONDS = 350;
const [LEFT, RIGHT] = [-1, 1];

export class Camera {
  constructor(pond, { places, box, side }) {
    Object.assign(this, { pond, places, box, narrowest: (SMALLEST_PAD * box.width) / side });
    this.view = pond.querySelector(".view");
    this.board = pond.querySelector(".board");
    const [leftArrow, rightArrow] = pond.querySelectorAll(".more");
    this.arrows = { [LEFT]: leftArrow, [RIGHT]: rightArrow };
    this.subject = [];
    this.wanted = [];
    for (const side of [LEFT, RIGHT]) this.arrows[side].addEventListener("click", () => this.turn(side));
    const overview = pond.querySelector(".overview");
    for (const type of ["pointerdown", "pointermove"]) {
      overview.addEventListener(type, ({ buttons, clientX }) => {
        const { left, width } = overview.getBoundingClientRect();
        if (buttons) this.centre(((clientX - left) / width) * this.board.offsetWidth, "instant");
      });
    }
    pond.addEventListener("pointerdown", () => clearTimeout(this.idle));
    this.view.addEventListener("scroll", () => this.update());
    new ResizeObserver(() => this.resized()).observe(this.view);
  }

  resized() {
    this.update();
    if (this.view.clientWidth !== this.width) this.follow(this.subject, "instant");
    this.width = this.view.clientWidth;
  }

  pixels({ x }) {
    return ((x - this.box.left) / this.box.width) * this.board.offsetWidth;
  }

  /** The side that a point is off to, LEFT or RIGHT, or 0 if it is in view. */
  side(point, margin) {
    const x = this.pixels(point) - this.view.scrollLeft;
    return Number(x > this.view.clientWidth - margin) - Number(x < margin);
  }

  /** Shows as many of these places as fit together, the earlier ones for choice. */
  follow(places, behavior) {
    clearTimeout(this.idle);
    this.subject = places;
    const room = Math.max(0, this.view.clientWidth - 2 * VISIBLE);
    const span = (xs) => Math.max(...xs) - Math.min(...xs);
    const seats = places.map((place) => this.places[place]);
    if (seats.every((seat) => !this.side(seat, COMFORTABLE))) return;
    const fitting = [];
    for (const x of seats.map((seat) => this.pixels(seat))) if (span([...fitting, x]) <= room) fitting.push(x);
    this.centre((Math.min(...fitting) + Math.max(...fitting)) / 2, behavior);
  }

  /** Follows these places once the player pauses, and only if one of them is out of view. */
  revealWhenIdle(places) {
    clearTimeout(this.idle);
    this.subject = places;
    if (places.every((place) => !this.side(this.places[place], VISIBLE))) return;
    this.idle = setTimeout(() => {
      this.slidAt = performance.now();
      this.follow(places);
    }, IDLE_MILLISECONDS);
  }

  /** Whether the view has just slid by itself, so that a tap was aimed at where the pads were. */
  get isSliding() {
    return performance.now() - this.slidAt < SLIDE_MILLISECONDS;
  }

  /** Whether a swipe in this direction has something to scroll: the board, or the page around it. */
  scrollsAlong(across, down) {
    if (Math.abs(across) > Math.abs(down)) return this.pond.classList.contains("scrolls");
    return parent !== window || document.documentElement.scrollHeight > innerHeight;
  }

  /** Moves along with a frog that has been held at the edge for this long. */
  chase(point, milliseconds) {
    this.view.scrollLeft += Math.ceil(CHASE_PIXELS_A_MILLISECOND * milliseconds) * this.side(point, VISIBLE);
  }

  /** Lights the arrow on the side of any of these places that is out of view. */
  beckon(places) {
    this.wanted = places;
    this.update();
  }

  /** The wanted places that are out of view on one side. */
  beyond(side) {
    return this.wanted.filter((place) => this.side(this.places[place], VISIBLE - 4) === side);
  }

  turn(side) {
    if (this.beyond(side).length) return this.follow(this.beyond(side));
    const { scrollLeft, clientWidth } = this.view;
    this.centre(scrollLeft + clientWidth * (side === RIGHT ? 1.2 : -0.2));
  }

  centre(x, behavior = prefersStillness() ? "instant" : "smooth") {
    this.view.scrollTo({ left: x - this.view.clientWidth / 2, behavior });
  }

  update() {
    const { scrollLeft, clientWidth } = this.view;
    this.pond.classList.toggle("scrolls", this.narrowest - clientWidth >= SLIVER);
    const whole = this.board.offsetWidth;
    this.pond.style.setProperty("--from", scrollLeft / whole);
    this.pond.style.setProperty("--share", clientWidth / whole);
    for (const [side, hidden] of [[LEFT, scrollLeft], [RIGHT, whole - clientWidth - scrollLeft]]) {
      this.arrows[side].hidden = hidden < SLIVER;
      this.arrows[side].classList.toggle("beckons", this.beyond(side).length > 0);
    }
  }
}
