// Help with a game, where the page has answers: hints, and the solution move by move.
import { Hints } from "./hints.js";

const STEP_MILLISECONDS = 950;

export class Tutor {
  constructor(state, display, { table, answers }) {
    Object.assign(this, { state, display, answers });
    this.hints = new Hints(table, answers);
  }

  get isPlaying() {
    return this.timer !== undefined;
  }

  /** Whatever the player does next stops the solution, and makes an awaited hint stale. */
  stop() {
    this.timer = clearInterval(this.timer);
    this.asked = undefined;
    this.display.panel.playing(false);
  }

  play() {
    this.timer = setInterval(() => this.step(), STEP_MILLISECONDS);
    this.display.panel.playing(true);
    this.step();
  }

  step() {
    const { solution, verdict } = this.answers;
    if (solution.length) this.showMove(this.state.follow(solution));
    if (this.state.moves.length < solution.length) return;
    this.stop();
    if (verdict) this.display.panel.say(verdict);
  }

  showMove(move) {
    if (move) return this.display.hop({ flies: true });
    this.display.redraw();
    this.display.tell("showingStart");
  }

  async hint() {
    const { state, display, answers } = this;
    display.choose();
    if (state.isWon) return;
    if (answers.impossible) return display.panel.say(answers.verdict);
    const asked = (this.asked = Symbol());
    display.tell("thinking", "thinking");
    const { move, left, lost, back, failed } = await this.hints.ask(state.moves);
    if (asked !== this.asked) return;
    if (failed) return display.tell("noHints");
    // Being told where a game went wrong is help too.
    if (move || lost) state.noteHint(back ?? state.moves.length);
    display.panel.record();
    if (move) return display.suggest(move, !answers.canBeLost && left);
    this.safe = back;
    const offer = back === undefined ? "" : display.words.say(back ? "backToMove" : "backToStart", { number: back });
    display.panel.say(display.words.say(lost ? "lost" : "outOfTime"), lost ? "wrong" : "plain", offer);
  }

  back() {
    this.state.goBack(this.safe);
    this.display.redraw();
  }
}
