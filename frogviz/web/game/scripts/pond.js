// Draws positions and hops with the sprites that Python drew. Lengths are in the picture's units.
import { addSvg, confetti, prefersStillness, ripple } from "./effects.js";

const HINT_BOW = 60;
const HINT_BOW_BY_LENGTH = 0.25;
const translate = (x, y) => `translate(${x}px, ${y}px)`;

export class Pond {
  constructor(board, rules, { places, symbols, sprites, hop, flights, box, pad }) {
    Object.assign(this, { board, rules, places, symbols, sprites, hop, flights, box, pad });
    this.layer = board.querySelector(".frogs");
    this.water = board.querySelector(".water");
    this.halos = board.querySelector(".halos");
    this.air = board.querySelector(".air");
    this.seated = new Map();
    this.leftwards = new Set();
    // Nearer frogs are drawn later, and so in front.
    this.order = [...places.keys()].filter((place) => places[place]).sort((a, b) => places[a].y - places[b].y);
  }

  /** Draws a piece on a place. Its outer group is moved about; the inner one squashes, shakes and bobs. */
  addFrog(piece, pose, place, leftwards) {
    const { x, y } = this.places[place];
    const group = addSvg(this.layer, "g");
    group.style.transform = translate(x, y);
    const [symbol, across] = this.sprites[piece][pose][Number(leftwards)];
    const body = addSvg(group, "g", { class: "body" });
    addSvg(body, "use", { href: `#${this.symbols[symbol]}`, transform: `scale(${across} 1)` });
    return group;
  }

  seat(position) {
    this.layer.replaceChildren();
    this.seated.clear();
    for (const place of this.order.filter((each) => position[each])) {
      this.seated.set(place, this.addFrog(position[place], "sitting", place, this.leftwards.has(place)));
    }
  }

  show(position) {
    this.settle();
    this.leftwards.clear();
    this.seat(position);
  }

  get isFlying() {
    return this.land !== undefined;
  }

  /** Ends any hop at once, so that quick fingers never wait. */
  settle() {
    const land = this.land;
    this.land = undefined;
    land?.();
  }

  /** Shows a move, and resolves when the frogs have landed. A frog that was dragged there does not fly. */
  move(before, move, { flies }) {
    this.settle();
    const [source, target] = move;
    const leftwards = this.places[target].x < this.places[source].x;
    const after = this.rules.after(before, move);
    return new Promise((resolve) => {
      const land = (this.land = () => {
        this.leftwards[leftwards ? "add" : "delete"](target);
        this.seat(after);
        this.react(target, "landed");
        ripple(this.water, this.places[target], this.pad);
        resolve();
      });
      if (!flies || prefersStillness()) return this.settle();
      this.seated.get(source).remove();
      const flyer = this.addFrog(before[source], "leaping", source, leftwards);
      this.fly(flyer, before, move, { fill: "forwards" }).onfinish = () => this.land === land && this.settle();
    });
  }

  takeBack(before, move) {
    this.show(before);
    if (!prefersStillness()) this.fly(this.seated.get(move[0]), before, move, { direction: "reverse" });
  }

  fly(flyer, before, move, timing) {
    const [piece, landed] = [before[move[0]], this.rules.after(before, move)[move[1]]];
    const [from, to] = move.map((place) => this.places[place]);
    const { lift, milliseconds: duration } = this.flights[this.rules.route(move)];
    const { height, back, tilt } = this.sprites[piece];
    const perch = to.y - (this.sprites[landed].back - back);
    const rise = Math.min(lift, Math.max(0, (from.y + perch) / 2 - height - this.box.top));
    const turn = to.x < from.x ? tilt : -tilt;
    const across = (along) => from.x + (to.x - from.x) * along;
    const down = (along, end) => from.y + (end - from.y) * along;
    const shadow = addSvg(this.water, "ellipse", { class: "shadow", rx: 32, ry: 8 });
    const cast = this.hop.map(([along, up]) => ({
      transform: `${translate(across(along), down(along, to.y))} scale(${1 - up / 3})`,
    }));
    shadow.animate(cast, { duration, ...timing }).onfinish = () => shadow.remove();
    const path = this.hop.map(([along, up, climb]) => ({
      transform: `${translate(across(along), down(along, perch) - rise * up)} rotate(${turn * climb}deg)`,
    }));
    return flyer.animate(path, { duration, ...timing });
  }

  /** Plays one of the style sheet's short animations on whoever is on a place. */
  react(place, reaction) {
    const body = this.seated.get(place)?.firstChild;
    body?.classList.add(reaction);
    body?.addEventListener("animationend", () => body.classList.remove(reaction), { once: true });
  }

  raise(chosen) {
    this.seated.forEach((group, place) => group.classList.toggle("raised", place === chosen));
  }

  /** Rings the pads that are worth tapping next. */
  light(places) {
    const { top, width, height } = this.pad;
    this.halos.replaceChildren();
    for (const { x, y } of places.map((place) => this.places[place])) {
      addSvg(this.halos, "ellipse", { cx: x, cy: y + top + height / 2 - 2, rx: width / 2 + 8, ry: height / 2 + 6 });
    }
  }

  /** Holds a frog under the pointer, or with no point puts it back. */
  carry(place, point) {
    this.settle();
    const group = this.seated.get(place);
    if (!group) return;
    const { x, y } = point ? { x: point.x, y: point.y + 35 } : this.places[place];
    group.style.transform = translate(x, y);
    if (point) this.layer.append(group);
  }

  /** Draws a dotted arc from the frogs that should move to where they should land. */
  showHint(position, move) {
    this.air.querySelector(".hint")?.remove();
    if (!move) return;
    const [from, to] = move.map((place) => {
      const { x, y } = this.places[place];
      return { x, y: y - (position[place] ? this.sprites[position[place]].height : 20) };
    });
    const [across, down] = [to.x - from.x, to.y - from.y];
    const bow = (across < 0 ? -1 : 1) * (HINT_BOW / Math.hypot(across, down) + HINT_BOW_BY_LENGTH);
    const bend = { x: from.x + across / 2 + down * bow, y: Math.max(this.box.top, from.y + down / 2 - across * bow) };
    const angle = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
    const arrow = addSvg(this.air, "g", { class: "hint" });
    addSvg(arrow, "path", { class: "trail", d: `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}` });
    addSvg(arrow, "path", { d: "M4 0-20-13-20 13Z", transform: `translate(${to.x} ${to.y}) rotate(${angle})` });
  }

  celebrate() {
    [...this.seated.keys()].forEach((place, index) => {
      this.seated.get(place).style.setProperty("--turn", index % 8);
      this.react(place, "cheering");
    });
    confetti(this.board.closest(".pond"));
  }
}
