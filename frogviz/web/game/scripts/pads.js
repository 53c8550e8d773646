// A button over each place: tapping, dragging and the keyboard.

const WOBBLE_PIXELS = 8;
const HOLD_MILLISECONDS = 350;
// In the picture's units: how far a button's middle is above the frog's feet.
const RAISED = 25;
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const least = (items, cost) => items.reduce((best, item) => (cost(item) < cost(best) ? item : best), items[0]);

export class Pads {
  /** `player` is told of each tap(place), carry(place, point) and drop(place, landing). */
  constructor(board, { places, box, side, levels }, camera, player) {
    Object.assign(this, { board, places, box, side, levels, camera, player });
    board.addEventListener("touchmove", (event) => this.isCarrying && event.preventDefault(), { passive: false });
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
      // A click from the keyboard has no detail.
      if (!(this.isAnswered && event.detail)) this.player.tap(place);
      this.isAnswered = false;
    });
    button.addEventListener("keydown", (event) => this.key(place, event));
    button.addEventListener("focus", () => this.buttons.forEach((each) => (each.tabIndex = each === button ? 0 : -1)));
    return button;
  }

  /** Updates each button. `look` gives a place's label, how tall its frogs are, and its classes. */
  update(look) {
    this.buttons.forEach((button, place) => {
      const { label, height, classes } = look(place);
      button.setAttribute("aria-label", label);
      button.style.setProperty("--tall", Math.max(0, height - RAISED - this.side / 2) / this.side);
      for (const [name, on] of Object.entries(classes)) button.classList.toggle(name, on);
    });
  }

  /**
   * Follows a press on a frog to its end, since a phone sends no click for a tap that closely
   * follows a drag. A finger that swipes where something can scroll scrolls it. To drag a frog
   * that way, it first holds still.
   */
  press(place, down) {
    const { camera, player } = this;
    const button = this.buttons.get(place);
    const isOnFrog = down.isPrimary && !down.button && button.classList.contains("occupied");
    const { isSliding } = camera;
    this.isAnswered = isOnFrog || isSliding;
    if (!isOnFrog || isSliding) return;

    const gesture = new AbortController();
    const on = (type, listener) => button.addEventListener(type, listener, { signal: gesture.signal });
    const isFinger = down.pointerType !== "mouse";
    let pointer = down;
    let hasMoved = false;
    const carry = (then = performance.now()) => {
      if (gesture.signal.aborted) return;
      this.isCarrying = true;
      player.carry(place, this.pointOf(pointer));
      requestAnimationFrame(() => {
        const now = performance.now();
        if (hasMoved && !gesture.signal.aborted) camera.chase(this.pointOf(pointer), now - then);
        carry(now);
      });
    };
    const end = (landing) => {
      gesture.abort();
      this.isCarrying = false;
      player.drop(place, landing);
    };

    button.setPointerCapture(down.pointerId);
    if (isFinger && button.classList.contains("movable")) setTimeout(() => this.isCarrying || carry(), HOLD_MILLISECONDS);
    on("pointermove", (event) => {
      pointer = event;
      const offset = [event.clientX - down.clientX, event.clientY - down.clientY];
      hasMoved ||= Math.hypot(...offset) > WOBBLE_PIXELS;
      if (!hasMoved || this.isCarrying) return;
      if (isFinger && camera.scrollsAlong(...offset)) gesture.abort();
      else carry();
    });
    on("pointerup", (event) => end(hasMoved ? this.placeAt(event) : place));
    on("lostpointercapture", () => (this.isCarrying ? end(undefined) : gesture.abort()));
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

  /** Whether an arrow key moves between pads. A row leaves Up and Down to scroll the page. */
  usesArrow(key) {
    return key in DIRECTIONS && (DIRECTIONS[key][0] !== 0 || this.levels.length > 1);
  }

  focus() {
    this.board.querySelector("[tabindex='0']").focus({ preventScroll: true });
  }

  key(place, event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const all = [...this.buttons.keys()];
    const ends = { Home: all[0], End: all.at(-1) };
    const next = this.usesArrow(event.key) ? this.towards(place, DIRECTIONS[event.key]) : ends[event.key];
    if (next === undefined) return;
    event.preventDefault();
    this.buttons.get(next).focus({ preventScroll: true });
    // A frame leaves its host's scrolling alone.
    if (parent === window) this.buttons.get(next).scrollIntoView({ block: "nearest", inline: "nearest" });
    this.camera.follow([next]);
  }

  /**
   * The place that an arrow key leads to. Left and Right go along a level, and Up and Down to the
   * next one. Past the end of a level, they go to the nearest pad that way, if there is one.
   */
  towards(place, [across, down]) {
    const { levels, places } = this;
    const level = levels.findIndex((each) => each.includes(place));
    const offset = (other) => [places[other].x - places[place].x, places[other].y - places[place].y];
    const nearest = (others) => least(others, (other) => Math.hypot(...offset(other))) ?? place;
    if (down) return nearest(levels[level + down] ?? []);
    const beside = levels[level][levels[level].indexOf(place) + across];
    return beside ?? nearest(levels.flat().filter((other) => offset(other)[0] * across > 1));
  }
}
