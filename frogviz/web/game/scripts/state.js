// The game being played, on top of those that Reset, a link or the solution put aside.
// Each is a line: its moves, and how many of them were shown to the player, not found.
import { sameMove } from "./rules.js";

const MOST_LINES = 20;
const isPlaces = (move) => Array.isArray(move) && move.length === 2 && move.every(Number.isInteger);

export class State {
  constructor(rules, saved, save) {
    Object.assign(this, { rules, save });
    this.lines = Array.isArray(saved) ? saved.filter((line) => this.isLegal(line)) : [];
    this.settle();
  }

  /** Links and storage may hold anything. */
  isLegal(line) {
    if (!Array.isArray(line?.moves) || !line.moves.every(isPlaces)) return false;
    const shown = Number.isInteger(line.shown) && line.shown >= 0 && line.shown <= line.moves.length;
    return shown && Boolean(this.rules.replay(line.moves));
  }

  settle() {
    this.lines = this.lines.length ? this.lines.slice(-MOST_LINES) : [{ moves: [], shown: 0 }];
    this.positions = this.rules.replay(this.moves);
    this.save(this.lines);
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

  get isWatching() {
    return this.line.shown > 0 && this.line.shown === this.moves.length;
  }

  get isWon() {
    return this.rules.won(this.position);
  }

  /** Why some piece can never win, if one cannot. */
  get doom() {
    return this.position.map((_, place) => this.rules.piece(this.position, place).doom).find(Boolean);
  }

  get standing() {
    if (this.isWon) return this.line.shown ? "shown" : "solved";
    if (this.isWatching) return "shown";
    // That no frog can start is for the player to find out.
    return this.moves.length && !this.rules.canMove(this.position) ? "stuck" : "playing";
  }

  get canUndo() {
    return this.moves.length > 0 || this.lines.length > 1;
  }

  play(move) {
    this.moves.push(move);
    this.settle();
  }

  /** Takes back the player's last move and gives it, or else returns to the line before. */
  undo() {
    const move = this.moves.length > this.line.shown ? this.moves.pop() : undefined;
    if (!move) this.lines.pop();
    this.settle();
    return move;
  }

  /** Starts another line. Undo returns to this one, if any move in it was the player's own. */
  branch(moves, shown = 0) {
    if (this.moves.length === this.line.shown) this.lines.pop();
    this.lines.push({ moves, shown });
    this.settle();
  }

  goBack(count) {
    this.branch(this.moves.slice(0, count), Math.min(count, this.line.shown));
  }

  /** Shows the solution's next move and gives it, or first goes back to its start. */
  follow(solution) {
    const count = this.moves.length;
    const onCourse = count < solution.length && this.moves.every((move, index) => sameMove(move, solution[index]));
    if (!onCourse) return this.branch([]);
    this.branch(solution.slice(0, count + 1), count + 1);
    return solution[count];
  }
}
