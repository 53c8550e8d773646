// One puzzle in play: what each tap, drag and button does.
import { Rules } from "./rules.js";
import { keep, linkTo, recall, takeLinkedLine } from "./saving.js";
import { Stage } from "./stage.js";
import { State } from "./state.js";
import { Tutor } from "./tutor.js";

export class Game {
  constructor(root) {
    const data = (this.data = JSON.parse(root.querySelector("script").textContent));
    this.rules = new Rules(data.table);
    // A page for pupils must not resume a solution that was shown on another.
    const name = data.answers ? data.slug : `pupils:${data.slug}`;
    this.state = new State(this.rules, recall(name), (lines) => keep(name, lines));
    this.stage = new Stage(root, data, this.state, this);
    this.tutor = data.answers && new Tutor(this.state, this.stage, data);
    for (const button of root.querySelectorAll("[data-do]")) {
      button.addEventListener("click", () => this.command(button.dataset.do, button));
    }
    root.addEventListener("keydown", ({ key }) => key === "Escape" && this.stage.choose());
    addEventListener("hashchange", () => this.openLink());
    this.stage.redraw();
    if (this.state.moves.length) this.stage.report("resumed");
    this.openLink();
  }

  openLink() {
    const line = takeLinkedLine(this.data.slug);
    if (!line) return;
    if (!this.state.isLegal(line)) return this.stage.tell("badLink", "wrong");
    this.interrupt();
    this.state.branch(line.moves, line.shown);
    this.stage.redraw();
  }

  interrupt() {
    this.tutor?.stop();
    this.stage.pond.settle();
    this.justLanded = undefined;
  }

  tap(place) {
    const { state, stage, justLanded } = this;
    this.interrupt();
    if (state.isWon || place === justLanded || place === stage.chosen) stage.choose();
    else if (stage.chosen !== undefined) this.attempt([stage.chosen, place], { flies: true });
    else if (state.position[place] && this.data.table.intoGap) this.moveIntoGap(place);
    else if (this.rules.landings(state.position, place).length) stage.choose(place);
    else stage.refuse([place, place], "still");
  }

  moveIntoGap(place) {
    const gap = this.state.position.findIndex((piece, at) => !piece && this.data.places[at]);
    // Those who tap the frog and then the gap have made one move, not a mistake.
    if (this.attempt([place, gap], { flies: true })) this.justLanded = gap;
  }

  carry(place, point) {
    if (this.carried !== place) {
      this.interrupt();
      this.stage.mark(place);
    }
    this.carried = place;
    this.stage.pond.carry(place, point);
    this.stage.camera.chase(point);
  }

  drop(place, landing) {
    this.carried = undefined;
    this.stage.pond.carry(place);
    if (landing === place) this.tap(place);
    else if (landing === undefined || this.state.isWon) this.stage.choose(this.stage.chosen);
    else this.attempt([place, landing], { flies: false });
  }

  look(place) {
    this.stage.camera.follow([place]);
  }

  /** Whether the move was played. */
  attempt(move, { flies }) {
    const fault = this.rules.fault(this.state.position, move);
    if (fault) {
      this.stage.refuse(move, fault);
      return false;
    }
    this.state.play(move);
    this.stage.hop({ flies });
    return true;
  }

  command(action, button) {
    const { state, stage, tutor } = this;
    if (action === "copy") return stage.panel.copy(stage.words.sequence(state.line), button);
    if (action === "share") return stage.panel.copy(linkTo(this.data.slug, state.line), button);
    const pauses = action === "play" && tutor.timer !== undefined;
    this.interrupt();
    if (action === "undo") this.undo();
    else if (action === "reset") this.reset();
    else if (!pauses) tutor[action]();
  }

  undo() {
    const move = this.state.undo();
    if (move) this.stage.hopBack(move);
    else this.stage.redraw();
  }

  reset() {
    this.state.goBack(0);
    this.stage.redraw();
    if (this.state.canUndo) this.stage.tell("wasReset");
  }
}
