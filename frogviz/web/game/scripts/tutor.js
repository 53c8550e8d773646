// Help with a game, where the page has answers: hints, and the solution move by move.

const STEP_MILLISECONDS = 950;

export class Tutor {
  constructor(state, display, { table, answers }) {
    Object.assign(this, { state, display, answers });
    this.hints = new Hints(table, answers);
  }

  get isPlaying() {
    return this.timer !== undefined;
  }

  /** Stops playing the solution, and drops any hint that is awaited. */
  stop() {
    this.timer = clearInterval(this.timer);
    this.asked = undefined;
    this.display.panel.showPlaying(false);
  }

  play() {
    this.timer = setInterval(() => this.step(), STEP_MILLISECONDS);
    this.display.panel.showPlaying(true);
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
    if (move || lost) state.noteHint(move);
    display.panel.showMoves();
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

/**
 * Asks the worker for advice. A page on disk may not load a worker by address, so the bundle
 * carries the worker's text as WORKER_SOURCE.
 */
class Hints {
  constructor(table, answers) {
    Object.assign(this, { table, answers });
  }

  /**
   * Gives the adviser's answer, or {failed} on a site that forbids workers. Questions never queue:
   * one that is asked again waits for the same search, and another ends that search.
   */
  ask(moves) {
    const question = JSON.stringify(moves);
    if (question === this.unanswered) return this.answer;
    if (this.unanswered) this.dismiss();
    this.unanswered = question;
    this.answer = new Promise((resolve, reject) => {
      this.source ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
      this.worker ??= new Worker(this.source);
      this.worker.onmessage = ({ data }) => {
        this.unanswered = undefined;
        resolve(data);
      };
      this.worker.onerror = reject;
      this.worker.postMessage({ table: this.table, answers: this.answers, moves });
    }).catch(() => {
      this.dismiss();
      return { failed: true };
    });
    return this.answer;
  }

  dismiss() {
    this.worker?.terminate();
    this.worker = this.unanswered = undefined;
  }
}
