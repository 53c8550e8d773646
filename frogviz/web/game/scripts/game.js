// One puzzle in play: what each tap, drag and button does.
import { Display } from "./display.js";
import { Rules } from "./rules.js";
import { SavedGame, linkedLine, linkedPuzzle, linkTo } from "./saving.js";
import { State } from "./state.js";
import { Tutor } from "./tutor.js";

export class Game {
  constructor(root) {
    const data = JSON.parse(root.querySelector("script").textContent);
    const saved = new SavedGame(data.slug, Boolean(data.answers));
    Object.assign(this, { root, data, rules: new Rules(data.table) });
    this.state = new State(this.rules, saved);
    this.display = new Display(root, data, this.state, this);
    this.tutor = data.answers && new Tutor(this.state, this.display, data);
    for (const button of root.querySelectorAll("[data-do]")) {
      button.addEventListener("click", () => this.command(button.dataset.do, button));
    }
    root.addEventListener("keydown", ({ key }) => key === "Escape" && this.display.choose());
    addEventListener("hashchange", () => (linkedPuzzle() || this.state.linkedLines.length) && this.openAddress());
    saved.whenChangedElsewhere(() => (this.state.linkedLines.length ? this.state.load() : this.resume([])));
    this.openAddress();
  }

  /** Opens the saved game, under any lines from a link. */
  resume(linked) {
    this.interrupt();
    this.state.load(linked);
    this.display.redraw();
    if (this.state.moves.length && !linked.length) this.display.report("resumed");
  }

  openAddress() {
    const line = linkedPuzzle() === this.data.slug && this.state.read(linkedLine());
    this.resume(line ? [{ ...line, shown: 0, isLinked: true }] : []);
    if (linkedPuzzle() && !line && !this.root.hidden) this.display.tell("badLink", "wrong");
  }

  interrupt() {
    this.tutor?.stop();
    this.display.pond.settle();
    this.justLanded = undefined;
  }

  tap(place) {
    const { state, display, rules, justLanded } = this;
    const { isFlying } = display.pond;
    this.interrupt();
    const gaps = rules.gapsNearestFirst(state.position, place);
    const canMove = rules.landings(state.position, place).length > 0;
    // Where frogs land only in gaps, a tap on another frog is a change of mind.
    const isFrogBesideGaps = gaps.length > 0 && state.position[place] > 0;
    // Tapping the frog and then the gap is one move. Once it has landed, a frog that may go back does.
    const endsMove = place === justLanded && (isFlying || !canMove);
    if (state.isWon || place === display.chosen) display.choose();
    else if (endsMove) display.revealNextMovers();
    else if (display.chosen !== undefined && !isFrogBesideGaps) this.attempt([display.chosen, place], { flies: true });
    else if (isFrogBesideGaps && (gaps.length === 1 || !canMove)) this.moveIntoGap(place, gaps[0]);
    else if (canMove) display.choose(place);
    else display.refuse([place, place], "still");
  }

  moveIntoGap(place, gap) {
    if (this.attempt([place, gap], { flies: true })) this.justLanded = gap;
  }

  carry(place, point) {
    if (this.carried !== place) {
      this.interrupt();
      this.display.highlight(place);
    }
    this.carried = place;
    this.display.pond.carry(place, point);
  }

  drop(place, landing) {
    if (this.carried !== undefined) this.display.pond.carry(place);
    this.carried = undefined;
    if (landing === place) this.tap(place);
    else if (landing === undefined || this.state.isWon) this.display.choose(this.display.chosen);
    else this.attempt([place, landing], { flies: false });
  }

  /** Plays a move or refuses it, and gives whether it was played. */
  attempt(move, { flies }) {
    const fault = this.rules.fault(this.state.position, move);
    if (fault) {
      this.display.refuse(move, fault);
      return false;
    }
    this.state.play(move);
    this.display.hop({ flies });
    return true;
  }

  command(action, button) {
    const { state, display, tutor } = this;
    if (action === "copy" && !state.moves.length) return display.tell("nothingToCopy");
    if (action === "copy") return display.panel.copy(display.words.forChecking(state.line), button);
    if (action === "share") return display.panel.copy(linkTo(this.data.slug, state.line), button);
    if (button.getAttribute("aria-disabled") === "true") return;
    const pauses = action === "play" && tutor.isPlaying;
    this.interrupt();
    if (action === "undo") this.undo();
    else if (action === "reset") this.reset();
    else if (!pauses) tutor[action]();
  }

  undo() {
    const { state, display } = this;
    if (state.hasOwnMoves) return display.hopBack(state.takeBack());
    const { hasEarlierGame } = state;
    state.returnToEarlierGame();
    display.redraw();
    if (hasEarlierGame) display.tell("earlierGame");
  }

  reset() {
    this.state.branch();
    this.display.redraw();
    if (this.state.hasEarlierGame) this.display.tell("wasReset");
  }
}
