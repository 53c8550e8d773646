// A board wider than the screen scrolls. The view follows the play, arrows show that there is
// more, and an overview shows all of it.
import { prefersStillness } from "./effects.js";

export class Camera {
  constructor(pond, { places, box }) {
    Object.assign(this, { pond, places, box });
    this.view = pond.querySelector(".view");
    this.board = pond.querySelector(".board");
    this.arrows = [...pond.querySelectorAll(".more")];
    this.subject = [];
    this.wanted = [];
    this.arrows.forEach((arrow, side) => arrow.addEventListener("click", () => this.turn(side)));
    const overview = pond.querySelector(".overview");
    for (const type of ["pointerdown", "pointermove"]) {
      overview.addEventListener(type, ({ buttons, clientX }) => {
        const { left, width } = overview.getBoundingClientRect();
        if (buttons) this.centre(((clientX - left) / width) * this.board.offsetWidth, "instant");
      });
    }
    this.view.addEventListener("scroll", () => this.update());
    new ResizeObserver(() => this.resized()).observe(this.view);
  }

  resized() {
    this.update();
    if (this.view.clientWidth !== this.width) this.follow(this.subject, "instant");
    this.width = this.view.clientWidth;
  }

  pixels(place) {
    return ((this.places[place].x - this.box.left) / this.box.width) * this.board.offsetWidth;
  }

  /** -1 for a place off to the left, 1 for one off to the right, and 0 for one in view. */
  side(place, margin = 0) {
    const x = this.pixels(place) - this.view.scrollLeft;
    return Number(x > this.view.clientWidth - margin) - Number(x < margin);
  }

  /** Shows as many of these places as fit together, the earlier ones for choice. */
  follow(places, behavior) {
    this.subject = places;
    const room = this.view.clientWidth - 48;
    const span = (xs) => Math.max(...xs) - Math.min(...xs);
    const shown = places.map((place) => this.pixels(place)).reduce((xs, x) => (span([...xs, x]) > room ? xs : [...xs, x]), []);
    if (!shown.length || places.every((place) => !this.side(place, 60))) return;
    this.centre((Math.min(...shown) + Math.max(...shown)) / 2, behavior);
  }

  /** Lights the arrow on the side of any of these places that is out of view. */
  beckon(places) {
    this.wanted = places;
    this.update();
  }

  beyond(side) {
    return this.wanted.filter((place) => this.side(place, 20) === (side ? 1 : -1));
  }

  turn(side) {
    if (this.beyond(side).length) return this.follow(this.beyond(side));
    const { scrollLeft, clientWidth } = this.view;
    this.centre(scrollLeft + clientWidth * (side ? 1.2 : -0.2));
  }

  centre(x, behavior = prefersStillness() ? "instant" : "smooth") {
    this.view.scrollTo({ left: x - this.view.clientWidth / 2, behavior });
  }

  update() {
    const { scrollLeft, clientWidth } = this.view;
    const whole = this.board.offsetWidth;
    this.pond.classList.toggle("scrolls", whole > clientWidth + 1);
    this.pond.style.setProperty("--from", scrollLeft / whole);
    this.pond.style.setProperty("--share", clientWidth / whole);
    [scrollLeft, whole - clientWidth - scrollLeft].forEach((hidden, side) => {
      this.arrows[side].hidden = hidden < 8;
      this.arrows[side].classList.toggle("beckons", this.beyond(side).length > 0);
    });
  }
}
