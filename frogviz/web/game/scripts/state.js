// The game being played, on top of the earlier ones that Reset, a link or the solution put aside.
// Each is a line, which has:
//   moves
//   shown     how many moves it had when the game last played one. Undo takes those back together
//   help      see help.js
//   isLinked  whether it came from a link. Nothing is saved until the player leaves it, or plays on
import { helpByIndexes, helpKey, wasGiven } from "./help.js";
import { sameMove } from "./rules.js";

const MOST_LINES = 20;
const isIntegers = (list) => Array.isArray(list) && list.every(Number.isInteger);
const emptyLine = (help = {}) => ({ moves: [], shown: 0, help });

export class State {
  constructor(rules, saved) {
    Object.assign(this, { rules, saved, lines: [] });
  }

  /** Takes up the saved lines, under any that are this tab's alone. */
  load(linked = this.linkedLines) {
    const stored = this.saved.load();
    const lines = Array.isArray(stored) ? stored.map((line) => this.read({ ...line })).filter(Boolean) : [];
    this.lines = [...lines.filter((line) => line.moves.length || !linked.length), ...linked];
    this.replay();
  }

  /** A line from a link or from storage, which may hold anything. It is undefined if it cannot be played. */
  read({ moves, shown, hinted = [], helped = [], help }) {
    if (!Array.isArray(moves) || !moves.every((move) => isIntegers(move) && move.length === 2)) return undefined;
    const isCount = (count) => Number.isInteger(count) && count >= 0 && count <= moves.length;
    const isCounts = (list) => Array.isArray(list) && list.every(isCount);
    if (![[shown], hinted, helped].every(isCounts) || !this.rules.replay(moves)) return undefined;
    return { moves, shown, help: { ...(help ?? helpByIndexes({ moves, shown, hinted, helped })) } };
  }

  replay() {
    if (!this.lines.length) this.lines.push(emptyLine());
    this.positions = this.rules.replay(this.moves);
  }

  /** Replays and saves the lines. Call it after every change that the player makes. */
  commit() {
    this.replay();
    if (this.linkedLines.length) return;
    this.lines = this.lines.slice(-MOST_LINES);
    this.saved.save(this.lines);
  }

  /** A link's line, and any that were started on top of it. */
  get linkedLines() {
    const first = this.lines.findIndex((line) => line.isLinked);
    return first < 0 ? [] : this.lines.slice(first);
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
    if (this.isWon) return wasGiven(this.line, "shown") ? "shown" : "solved";
    if (this.isWatching) return "shown";
    // That no frog can start is for the player to find out.
    return this.moves.length && !this.rules.canMove(this.position) ? "stuck" : "playing";
  }

  get hasEarlierGame() {
    return this.lines.length > 1;
  }

  play(move) {
    if (this.linkedLines.length) this.load([{ ...this.line, isLinked: false }]);
    this.moves.push(move);
    this.commit();
  }

  /** Takes back the player's last move, and gives it. */
  takeBack() {
    const move = this.moves.pop();
    this.commit();
    return move;
  }

  returnToEarlierGame() {
    const { help } = this.lines.pop();
    if (!this.lines.length) this.lines.push(emptyLine(help));
    this.commit();
  }

  /** Notes a hint. One that only says where the game went wrong has no move. */
  noteHint(move) {
    this.line.help[helpKey(this.moves.length, move)] ??= "hinted";
    this.commit();
  }

  /** Starts another line. Undo returns to this one, if any move in it was the player's own. */
  branch(line = emptyLine()) {
    if (!this.hasOwnMoves) this.lines.pop();
    this.lines.push(line);
    this.commit();
  }

  goBack(count) {
    const { moves, shown, help } = this.line;
    this.branch({ ...this.line, moves: moves.slice(0, count), shown: Math.min(count, shown), help: { ...help } });
  }

  /** Shows the solution's next move and gives it, or first goes back to its start. */
  follow(solution) {
    const count = this.moves.length;
    const onCourse = count < solution.length && this.moves.every((move, index) => sameMove(move, solution[index]));
    if (!onCourse) return this.branch(emptyLine({ ...this.line.help }));
    const key = helpKey(count, solution[count]);
    // Undo leads back to the player's own game. Unless it is won or has this move, it has been helped too.
    const own = this.hasOwnMoves ? this.line : this.lines.at(-2);
    const isNews = own && helpKey(count, own.moves[count]) !== key;
    if (isNews && !this.rules.won(this.rules.replay(own.moves).at(-1))) own.help[key] = "shown";
    this.branch({ moves: solution.slice(0, count + 1), shown: count + 1, help: { ...this.line.help, [key]: "shown" } });
    return solution[count];
  }
}
