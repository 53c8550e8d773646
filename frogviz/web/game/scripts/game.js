// One puzzle in play: what each tap and button does, and what is said about it.
import { Camera } from "./camera.js";
import { Hints } from "./hints.js";
import { Pads } from "./pads.js";
import { Panel } from "./panel.js";
import { Pond } from "./pond.js";
import { Rules } from "./rules.js";
import { keep, linkTo, recall, takeLinkedLine } from "./saving.js";
import { State } from "./state.js";
import { Words } from "./words.js";

const STEP_MILLISECONDS = 950;

export class Game {
  constructor(root) {
    const data = (this.data = JSON.parse(root.querySelector("script").textContent));
    const board = root.querySelector(".board");
    this.rules = new Rules(data.table);
    this.words = new Words(this.rules, data);
    this.state = new State(this.rules, recall(data.slug));
    this.pond = new Pond(board, this.rules, data);
    this.pads = new Pads(board, data, this);
    this.camera = new Camera(root.querySelector(".pond"), data);
    this.panel = new Panel(root, this.words);
    this.hints = data.answers && new Hints(data.table, data.answers);
    for (const button of root.querySelectorAll("[data-do]")) {
      button.addEventListener("click", () => this.command(button.dataset.do, button));
    }
    root.addEventListener("keydown", ({ key }) => key === "Escape" && this.choose());
    addEventListener("hashchange", () => this.openLink());
    this.redraw();
    if (this.state.moves.length) this.report("resumed");
    this.openLink();
  }

  openLink() {
    const line = takeLinkedLine(this.data.slug);
    if (!line) return;
    if (!this.state.isLegal(line)) return this.tell("badLink", "wrong");
    this.pause();
    this.state.branch(line.moves, line.shown);
    this.redraw();
  }

  // What the player does in the pond.

  tap(place) {
    const { position } = this.state;
    const { chosen, justLanded } = this;
    this.interrupt();
    if (this.rules.won(position) || place === justLanded) return this.report();
    if (chosen === place) return this.choose();
    if (chosen !== undefined) return this.attempt([chosen, place], { flies: true });
    if (!position[place]) return this.refuse([place, place], "still");
    if (this.data.table.intoGap) return this.attempt([place, this.gap()], { flies: true });
    if (this.rules.landings(position, place).length) this.choose(place);
    else this.refuse([place, place], "still");
  }

  carry(place, point) {
    if (this.carried !== place) {
      this.interrupt();
      this.mark(place);
    }
    this.carried = place;
    this.pond.carry(place, point);
  }

  drop(place, landing) {
    this.carried = undefined;
    this.pond.carry(place);
    if (landing === place) this.tap(place);
    else if (landing === undefined || this.rules.won(this.state.position)) this.choose();
    else this.attempt([place, landing], { flies: false });
  }

  look(place) {
    this.camera.follow([place]);
  }

  gap() {
    return this.state.position.findIndex((piece, place) => !piece && this.data.places[place]);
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

  attempt(move, { flies }) {
    const fault = this.rules.fault(this.state.position, move);
    if (fault) return this.refuse(move, fault);
    this.state.play(move);
    this.animate(move, { flies });
    // Those who tap the frog and then the gap have made one move, not a mistake.
    if (this.data.table.intoGap && flies) this.justLanded = move[1];
  }

  /** The frogs are put down, so that the next tap never finishes a move that was not meant. */
  refuse(move, occasion) {
    this.choose();
    this.pond.react(move[0], "refusing");
    this.panel.say(this.words.saying(this.state.position, move, occasion), "wrong");
  }

  // The buttons.

  command(action, button) {
    const { state } = this;
    if (action === "copy") return this.panel.copy(this.words.sequence(state.line), button);
    if (action === "share") return this.panel.copy(linkTo(this.data.slug, state.line), button);
    const wasPlaying = this.timer !== undefined;
    this.interrupt();
    if (action === "hint") return this.hint();
    if (action === "step") return this.step();
    if (action === "play") return wasPlaying || this.play();
    if (action === "undo") state.undo();
    else state.goBack(action === "back" ? this.safe : 0);
    this.redraw();
    if (action === "reset" && state.canUndo) this.tell("wasReset");
  }

  play() {
    this.timer = setInterval(() => this.step(), STEP_MILLISECONDS);
    this.panel.playing(true);
    this.step();
  }

  pause() {
    this.timer = clearInterval(this.timer);
    this.panel.playing(false);
  }

  interrupt() {
    this.pause();
    this.pond.settle();
    this.justLanded = this.asked = undefined;
  }

  step() {
    const { solution, verdict } = this.data.answers;
    if (solution.length) {
      const move = this.state.follow(solution);
      if (move) this.animate(move, { flies: true });
      else this.redraw();
      if (!move) this.tell("showingStart");
    }
    if (this.state.moves.length < solution.length && solution.length) return;
    this.pause();
    if (verdict) this.panel.say(verdict);
  }

  async hint() {
    const { answers } = this.data;
    this.choose();
    if (this.rules.won(this.state.position)) return;
    if (answers.impossible) return this.panel.say(answers.verdict);
    const asked = (this.asked = Symbol());
    this.tell("thinking", "thinking");
    const { move, lost, back, failed } = await this.hints.ask(this.state.moves);
    if (asked !== this.asked) return;
    if (failed) return this.tell("noHints");
    if (move) return this.suggest(move);
    this.safe = back;
    const offer = back === undefined ? "" : this.words.say(back ? "backToMove" : "backToStart", { number: back });
    this.panel.say(this.words.say(lost ? "lost" : "outOfTime"), lost ? "wrong" : "plain", offer);
  }

  suggest(move) {
    this.hinted = move;
    this.mark();
    this.camera.follow(move);
    this.panel.say(this.words.say("hint", this.words.about(move)), "hint");
  }

  // Showing the state.

  redraw() {
    this.pond.show(this.state.position);
    this.changed();
    const [source, target] = this.state.moves.at(-1) ?? this.rules.moves(this.state.position)[0] ?? [];
    if (source !== undefined) this.camera.follow([target, source]);
  }

  async animate(move, { flies }) {
    const landed = this.pond.move(this.state.positions.at(-2), move, { flies });
    this.changed();
    this.camera.follow([move[1], move[0]]);
    await landed;
    if (this.stage() === "solved") this.pond.celebrate();
  }

  changed() {
    this.chosen = this.hinted = this.asked = undefined;
    keep(this.data.slug, this.state.lines);
    this.mark();
    this.panel.record(this.state, this.stage());
    this.report();
  }

  mark(chosen) {
    const { position } = this.state;
    const landings = chosen === undefined ? [] : this.rules.landings(position, chosen);
    this.pond.raise(chosen);
    this.pond.point(position, this.hinted);
    this.camera.beckon(chosen === undefined ? (this.hinted ?? []) : landings);
    this.pads.dress((place) => ({
      label: this.words.place(position, place),
      height: this.data.sprites[position[place]]?.height ?? 0,
      marks: {
        occupied: position[place] > 0,
        chosen: place === chosen,
        landing: landings.includes(place),
        hinted: chosen === undefined && place === this.hinted?.[0],
      },
    }));
  }

  stage() {
    const { position, line, isWatching } = this.state;
    if (this.rules.won(position)) return line.shown ? "shown" : "solved";
    if (isWatching) return "shown";
    // That no frog can start is for the player to find out.
    return line.moves.length && !this.rules.canMove(position) ? "stuck" : "playing";
  }

  /** Says how the game stands. `otherwise` is for a game that simply goes on. */
  report(otherwise) {
    const { position, moves, isWatching } = this.state;
    const fields = { count: moves.length, ...(moves.length && this.words.about(moves.at(-1))) };
    const say = (name, tone) => this.panel.say(this.words.say(name, fields), tone);
    const stage = this.stage();
    const doom = position.map((_, place) => this.rules.piece(position, place).doom).find(Boolean);
    if (stage === "solved") say("solved", "won");
    else if (stage === "shown" && this.rules.won(position)) say(isWatching ? "shown" : "helped");
    else if (stage === "shown") say("showing");
    else if (doom) this.panel.say(doom, "wrong");
    else if (stage === "stuck") say("stuck", "wrong");
    else say(otherwise ?? (moves.length ? "moved" : "prompt"));
  }

  tell(name, tone) {
    this.panel.say(this.words.say(name), tone);
  }
}
