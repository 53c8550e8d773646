// A button over each place: tapping, dragging and the keyboard.

const WOBBLE_PIXELS = 8;
// In the picture's units: how far a button's middle is above the frog's feet.
const RAISED = 25;
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const least = (items, cost) => items.reduce((best, item) => (cost(item) < cost(best) ? item : best), items[0]);

export class Pads {
  /** `player` is told of each tap(place), carry(place, point), drop(place, landing) and look(place). */
  constructor(board, { places, box, side }, player) {
    Object.assign(this, { board, places, box, side, player });
    this.buttons = new Map();
    places.forEach((seat, place) => seat && this.buttons.set(place, this.button(place, seat)));
    this.buttons.values().next().value.tabIndex = 0;
  }

  button(place, { x, y }) {
    const { left, top, width, height } = this.box;
    const button = this.board.appendChild(document.createElement("button"));
    Object.assign(button, { type: "button", tabIndex: -1 });
    button.dataset.place = place + 1;
    button.style.left = `${(100 * (x - this.side / 2 - left)) / width}%`;
    button.style.top = `${(100 * (y - RAISED - this.side / 2 - top)) / height}%`;
    button.addEventListener("pointerdown", (event) => this.press(place, event));
    button.addEventListener("click", (event) => {
      button.focus({ preventScroll: true });
      // A press on a frog has been answered already. A click from the keyboard has no detail.
      if (!(this.pressed && event.detail)) this.player.tap(place);
      this.pressed = false;
    });
    button.addEventListener("keydown", (event) => this.key(place, event));
    button.addEventListener("focus", () => this.buttons.forEach((each) => (each.tabIndex = each === button ? 0 : -1)));
    return button;
  }

  /** `look` gives a place's label, how tall its frogs are, and the classes that mark it. */
  dress(look) {
    this.buttons.forEach((button, place) => {
      const { label, height, marks } = look(place);
      button.setAttribute("aria-label", label);
      button.style.setProperty("--tall", Math.max(0, height - RAISED - this.side / 2) / this.side);
      for (const [name, on] of Object.entries(marks)) button.classList.toggle(name, on);
    });
  }

  /** Acts on release, since a phone sends no click for a tap that closely follows a drag. */
  press(place, down) {
    const button = this.buttons.get(place);
    this.pressed = down.isPrimary && !down.button && button.classList.contains("occupied");
    if (!this.pressed) return;
    let dragged = false;
    const gesture = new AbortController();
    const on = (type, listener) => button.addEventListener(type, listener, { signal: gesture.signal });
    button.setPointerCapture(down.pointerId);
    on("pointermove", (event) => {
      dragged ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > WOBBLE_PIXELS;
      if (dragged) this.player.carry(place, this.pointOf(event));
    });
    on("pointerup", (event) => this.player.drop(place, dragged ? this.placeAt(event) : place));
    on("pointercancel", () => dragged && this.player.drop(place, undefined));
    on("lostpointercapture", () => gesture.abort());
  }

  pointOf({ clientX, clientY }) {
    const { left, top, width } = this.board.getBoundingClientRect();
    const scale = this.box.width / width;
    return { x: this.box.left + (clientX - left) * scale, y: this.box.top + (clientY - top) * scale };
  }

  /** The place under the pointer, which takes in a tall stack, or else one that is near. */
  placeAt(event) {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (under?.dataset.place && this.board.contains(under)) return under.dataset.place - 1;
    const { x, y } = this.pointOf(event);
    const away = (place) => Math.hypot(this.places[place].x - x, this.places[place].y - RAISED - y);
    const nearest = least([...this.buttons.keys()], away);
    return away(nearest) < this.side ? nearest : undefined;
  }

  key(place, event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const all = [...this.buttons.keys()];
    const direction = DIRECTIONS[event.key];
    const next = direction ? this.towards(place, direction) : { Home: all[0], End: all.at(-1) }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    this.buttons.get(next).focus({ preventScroll: true });
    // A frame leaves its host's scrolling alone.
    if (parent === window) this.buttons.get(next).scrollIntoView({ block: "nearest", inline: "nearest" });
    this.player.look(next);
  }

  /** The nearest seat that way, straight ahead for choice; or this one, at the edge. */
  towards(place, [across, down]) {
    const here = this.places[place];
    const offset = (other) => [this.places[other].x - here.x, this.places[other].y - here.y];
    const ahead = (other) => offset(other)[0] * across + offset(other)[1] * down;
    const aside = (other) => Math.abs(offset(other)[0] * down - offset(other)[1] * across);
    const candidates = [...this.buttons.keys()].filter((other) => ahead(other) > 1);
    return least(candidates, (other) => ahead(other) + 2 * aside(other)) ?? place;
  }
}
