// The game being played, on top of the earlier ones that Reset, a link or the solution put aside.
// Each is a line, which has:
//   moves
//   shown     how many moves at its start the game played for the player
//   hinted    the indexes of the moves that a hint helped with
//   isLinked  whether it is still just as a link gave it
import { sameMove } from "./rules.js";

const MOST_LINES = 20;
const isIntegers = (list) => Array.isArray(list) && list.every(Number.isInteger);
const emptyLine = () => ({ moves: [], shown: 0, hinted: [] });

export class State {
  constructor(rules, saved) {
    Object.assign(this, { rules, saved });
    this.load();
  }

  load() {
    const stored = this.saved.load();
    const lines = Array.isArray(stored) ? stored.map((line) => ({ hinted: [], ...line })) : [];
    this.lines = lines.filter((line) => this.isLegal(line));
    this.replay();
  }

  /** Whether a line can be played. Links and storage may hold anything. */
  isLegal({ moves, shown, hinted }) {
    if (!Array.isArray(moves) || !moves.every((move) => isIntegers(move) && move.length === 2)) return false;
    const isCount = (count) => Number.isInteger(count) && count >= 0 && count <= moves.length;
    return isIntegers(hinted) && [shown, ...hinted].every(isCount) && Boolean(this.rules.replay(moves));
  }

  replay() {
    if (!this.lines.length) this.lines.push(emptyLine());
    this.positions = this.rules.replay(this.moves);
  }

  /** Replays and saves the lines. Call it after every change that the player makes. */
  commit() {
    this.lines = this.lines.slice(-MOST_LINES);
    this.replay();
    delete this.line.isLinked;
    this.saved.save(this.lines);
  }

  get line() {
    return this.lines.at(-1);
  }

  get moves() {
    return this.line.moves;
  }

  get position() {
    return this.positions.at(-1);
  }

  get hasOwnMoves() {
    return this.moves.length > this.line.shown;
  }

  get isWatching() {
    return this.line.shown > 0 && !this.hasOwnMoves;
  }

  get isWon() {
    return this.rules.won(this.position);
  }

  /** Why some piece can never win, if one cannot. */
  get lostReason() {
    return this.position.map((_, place) => this.rules.piece(this.position, place).lostReason).find(Boolean);
  }

  get standing() {
    if (this.isWon) return this.line.shown ? "shown" : "solved";
    if (this.isWatching) return "shown";
    // That no frog can start is for the player to find out.
    return this.moves.length && !this.rules.canMove(this.position) ? "stuck" : "playing";
  }

  get hasEarlierGame() {
    return this.lines.length > 1;
  }

  play(move) {
    this.moves.push(move);
    this.commit();
  }

  /** Takes back the player's last move, and gives it. */
  takeBack() {
    const move = this.moves.pop();
    this.line.hinted = this.hintsUpTo(this.moves.length);
    this.commit();
    return move;
  }

  returnToEarlierGame() {
    this.lines.pop();
    this.commit();
  }

  noteHint(index) {
    if (!this.line.hinted.includes(index)) this.line.hinted.push(index);
    this.commit();
  }

  /** The hinted moves of a game cut to `count` moves. A later hint passes to the next move that is played. */
  hintsUpTo(count) {
    return [...new Set(this.line.hinted.map((index) => Math.min(index, count)))];
  }

  /** Starts another line. Undo returns to this one, if any move in it was the player's own. */
  branch(line = emptyLine()) {
    if (!this.hasOwnMoves) this.lines.pop();
    this.lines.push(line);
    this.commit();
  }

  goBack(count) {
    const { moves, shown } = this.line;
    this.branch({ moves: moves.slice(0, count), shown: Math.min(count, shown), hinted: this.hintsUpTo(count) });
  }

  /** Opens a link's line. It replaces an earlier link's, so that links never push a saved game out. */
  openLinked(line) {
    if (this.line.isLinked || !this.moves.length) this.lines.pop();
    this.lines.push({ ...line, isLinked: true });
    this.replay();
    this.saved.save(this.lines);
  }

  /** Shows the solution's next move and gives it, or first goes back to its start. */
  follow(solution) {
    const count = this.moves.length;
    const onCourse = count < solution.length && this.moves.every((move, index) => sameMove(move, solution[index]));
    if (!onCourse) return this.branch();
    this.branch({ moves: solution.slice(0, count + 1), shown: count + 1, hinted: [] });
    return solution[count];
  }
}
