// Shows the state of a game: in the pond, on the pads, through the camera and in words.
import { Camera } from "./camera.js";
import { Pads } from "./pads.js";
import { Panel } from "./panel.js";
import { Pond } from "./pond.js";
import { Words } from "./words.js";

export class Stage {
  constructor(root, data, state, player) {
    const board = root.querySelector(".board");
    Object.assign(this, { state, rules: state.rules, sprites: data.sprites });
    this.words = new Words(this.rules, data);
    this.pond = new Pond(board, this.rules, data);
    this.pads = new Pads(board, data, player);
    this.camera = new Camera(root.querySelector(".pond"), data);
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
    const [source, target] = this.state.moves.at(-1);
    const landed = this.pond.move(this.state.positions.at(-2), [source, target], { flies });
    this.refresh();
    this.camera.follow([target, source]);
    await landed;
    if (this.state.standing === "solved") this.pond.celebrate();
  }

  /** Shows a move that was just undone. */
  hopBack(move) {
    this.pond.takeBack(this.state.position, move);
    this.refresh();
    this.camera.follow(move);
  }

  refresh() {
    this.hinted = undefined;
    this.panel.record();
    this.choose();
  }

  /** Picks up the frogs on a place, or with no place puts them down. */
  choose(place) {
    const { position } = this.state;
    this.chosen = place;
    this.mark(place);
    if (place === undefined) return this.report();
    const hinted = this.hinted?.[0] === place ? [this.hinted[1]] : [];
    this.camera.follow([place, ...hinted, ...this.rules.landings(position, place)]);
    this.panel.say(this.words.saying(position, [place, place], "chosen"));
  }

  /** The frogs are put down, so that the next tap never finishes a move that was not meant. */
  refuse(move, occasion) {
    this.choose();
    this.pond.react(move[0], "refusing");
    // A player who is stuck tries every frog, and needs to go on hearing that none can move.
    if (this.state.standing !== "stuck") this.panel.say(this.words.saying(this.state.position, move, occasion), "wrong");
  }

  suggest(move) {
    this.hinted = move;
    this.mark();
    this.camera.follow(move);
    this.panel.say(this.words.say("hint", this.words.about(move)), "hint");
  }

  /** Lights the landings of the frogs that are held, or else the frogs that a hint names. */
  mark(held) {
    const { position } = this.state;
    const landings = this.rules.landings(position, held);
    this.pond.raise(held);
    this.pond.light(held === undefined ? (this.hinted?.slice(0, 1) ?? []) : landings);
    this.pond.point(position, this.hinted);
    this.camera.beckon(held === undefined ? (this.hinted ?? []) : landings);
    this.pads.dress((place) => ({
      label: this.words.place(position, place),
      height: this.sprites[position[place]]?.height ?? 0,
      marks: { occupied: position[place] > 0, movable: this.rules.landings(position, place).length > 0 },
    }));
  }

  /** Says how the game stands. `otherwise` is for a game that simply goes on. */
  report(otherwise) {
    const { moves, standing, isWon, isWatching, doom } = this.state;
    const fields = { count: moves.length, ...(moves.length && this.words.about(moves.at(-1))) };
    const say = (name, tone) => this.panel.say(this.words.say(name, fields), tone);
    if (standing === "solved") say("solved", "won");
    else if (isWon) say(isWatching ? "shown" : "helped");
    else if (isWatching) say("showing");
    else if (doom) this.panel.say(doom, "wrong");
    else if (standing === "stuck") say("stuck", "wrong");
    else say(otherwise ?? (moves.length ? "moved" : "prompt"));
  }

  tell(name, tone) {
    this.panel.say(this.words.say(name), tone);
  }
}
