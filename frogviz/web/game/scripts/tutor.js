// Help with a game, where the page has answers: hints, and the solution move by move.
import { Hints } from "./hints.js";

const STEP_MILLISECONDS = 950;

export class Tutor {
  constructor(state, stage, { table, answers }) {
    Object.assign(this, { state, stage, answers });
    this.hints = new Hints(table, answers);
  }

  /** Whatever the player does next stops the solution, and makes an awaited hint stale. */
  stop() {
    this.timer = clearInterval(this.timer);
    this.asked = undefined;
    this.stage.panel.playing(false);
  }

  play() {
    this.timer = setInterval(() => this.step(), STEP_MILLISECONDS);
    this.stage.panel.playing(true);
    this.step();
  }

  step() {
    const { solution, verdict } = this.answers;
    if (solution.length) this.showMove(this.state.follow(solution));
    if (this.state.moves.length < solution.length) return;
    this.stop();
    if (verdict) this.stage.panel.say(verdict);
  }

  showMove(move) {
    if (move) return this.stage.hop({ flies: true });
    this.stage.redraw();
    this.stage.tell("showingStart");
  }

  async hint() {
    const { state, stage, answers } = this;
    stage.choose();
    if (state.isWon) return;
    if (answers.impossible) return stage.panel.say(answers.verdict);
    const asked = (this.asked = Symbol());
    stage.tell("thinking", "thinking");
    const { move, lost, back, failed } = await this.hints.ask(state.moves);
    if (asked !== this.asked) return;
    if (failed) return stage.tell("noHints");
    if (move) return stage.suggest(move);
    this.safe = back;
    const offer = back === undefined ? "" : stage.words.say(back ? "backToMove" : "backToStart", { number: back });
    stage.panel.say(stage.words.say(lost ? "lost" : "outOfTime"), lost ? "wrong" : "plain", offer);
  }

  back() {
    this.state.goBack(this.safe);
    this.stage.redraw();
  }
}
