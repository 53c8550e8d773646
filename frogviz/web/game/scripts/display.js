// Shows the state of a game: in the pond, on the pads, through the camera and in words.
import { Camera } from "./camera.js";
import { Pads } from "./pads.js";
import { Panel } from "./panel.js";
import { Pond } from "./pond.js";
import { Words } from "./words.js";

export class Display {
  constructor(root, data, state, player) {
    const board = root.querySelector(".board");
    Object.assign(this, { state, rules: state.rules, sprites: data.sprites, fewest: data.answers?.fewest ?? Infinity });
    this.words = new Words(this.rules, data);
    this.pond = new Pond(board, this.rules, data);
    this.camera = new Camera(root.querySelector(".pond"), data);
    this.pads = new Pads(board, data, this.camera, player);
    this.panel = new Panel(root, state, this.words);
  }

  redraw() {
    const { position, moves } = this.state;
    this.pond.show(position);
    this.refresh();
    this.camera.follow(moves.length ? [...moves.at(-1)].reverse() : (this.rules.moves(position)[0] ?? []));
  }

  /** Shows the move that was just played. */
  async hop({ flies }) {
    const { moves, positions, isWatching } = this.state;
    const [source, target] = moves.at(-1);
    const landed = this.pond.move(positions.at(-2), [source, target], { flies });
    this.refresh();
    if (isWatching) this.camera.follow([target, source]);
    else this.revealNextMovers();
    await landed;
    if (this.state.standing === "solved") this.pond.celebrate();
  }

  /** Brings the place that was just left into view, with the frogs that can move into it. */
  revealNextMovers() {
    const [source] = this.state.moves.at(-1);
    this.camera.revealWhenIdle([source, ...this.rules.sourcesInto(this.state.position, source)]);
  }

  /** Shows a move that was just undone. */
  hopBack(move) {
    this.pond.takeBack(this.state.position, move);
    this.refresh();
    this.camera.follow(move);
    if (!this.state.hasOwnMoves && this.state.hasEarlierGame) this.tell("undoLeaves");
  }

  refresh() {
    this.hinted = undefined;
    this.panel.showMoves();
    this.choose();
  }

  /** Picks up the frogs on a place, or with no place puts them down. The view keeps still. */
  choose(place) {
    const { position } = this.state;
    this.chosen = place;
    this.highlight(place);
    if (place === undefined) return this.report();
    this.panel.say(this.words.saying(position, [place, place], "chosen"));
  }

  /** Says why a move is refused. The frogs are put down, so that the next tap starts a new move. */
  refuse(move, occasion) {
    this.choose();
    this.pond.react(move[0], "refusing");
    // A player who is stuck tries every frog, and needs to go on hearing that none can move.
    if (this.state.standing !== "stuck") this.panel.say(this.words.saying(this.state.position, move, occasion), "wrong");
  }

  /** Shows a hint. `left` is the length of the shortest way on, if the hint is to speak of it. */
  suggest(move, left) {
    this.hinted = move;
    this.highlight();
    this.camera.follow(move);
    this.panel.say(this.words.say(left ? "shortestHint" : "hint", { ...this.words.about(move), count: left }), "hint");
  }

  /** Lights the landings of the frogs that are held, or else the frogs that a hint names. */
  highlight(held) {
    const { position } = this.state;
    const landings = this.rules.landings(position, held);
    this.pond.raise(held);
    this.pond.light(held === undefined ? (this.hinted?.slice(0, 1) ?? []) : landings);
    this.pond.showHint(position, this.hinted);
    this.camera.beckon(held === undefined ? (this.hinted ?? []) : landings);
    this.panel.part(".reach").textContent = this.words.reach(landings);
    this.pads.update((place) => ({
      label: this.words.place(position, place) + (landings.includes(place) ? ` ${this.words.say("canLand")}` : ""),
      height: this.sprites[position[place]]?.height ?? 0,
      classes: { occupied: position[place] > 0, movable: this.rules.landings(position, place).length > 0 },
    }));
  }

  /** Says how the game stands. `otherwise` is for a game that simply goes on. */
  report(otherwise) {
    const { line, moves, standing, isWon, isWatching, lostReason } = this.state;
    const fields = moves.length ? this.words.about(moves.at(-1)) : {};
    const show = (text, tone) => this.panel.say(line.isLinked ? `${this.words.say("linked")} ${text}` : text, tone);
    const say = (name, tone) => show(this.words.say(name, fields), tone);
    if (standing === "solved") show(this.words.victory(line, this.fewest), "won");
    else if (isWon) say(isWatching ? "shown" : "helped");
    else if (isWatching) say("showing");
    else if (lostReason) show(lostReason, "wrong");
    else if (standing === "stuck") say("stuck", "wrong");
    else say(otherwise ?? (moves.length ? "moved" : "prompt"));
  }

  tell(name, tone) {
    this.panel.say(this.words.say(name), tone);
  }
}
