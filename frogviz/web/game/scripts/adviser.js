// Turns a game so far into advice: a winning move, or a move to go back to.
import { ShortestSearch } from "./endgame.js";
import { Rules, isTrapped, sameMove } from "./rules.js";
import { Search } from "./search.js";

export class Adviser {
  constructor(table, { solution, fewest }) {
    this.rules = new Rules(table);
    this.search = table.seeksShortest ? new ShortestSearch(table) : new Search(table);
    Object.assign(this, { solution, fewest });
    this.solutionPositions = this.rules.replay(solution).map(String);
  }

  /**
   * Gives {move, left}, or else {lost, back}: whether the game is proved lost, and how many of its
   * moves are known to leave a win, if any do. Where the move is known to start a shortest way on,
   * `left` is that way's length.
   */
  advise(moves, milliseconds) {
    const deadline = performance.now() + milliseconds;
    const positions = this.rules.replay(moves);
    const trapped = moves.findIndex(([, landed], index) => isTrapped(this.rules.table, positions[index + 1], landed));
    const from = (count) => (trapped < 0 || count <= trapped) && this.wayOn(moves.slice(0, count), positions[count], deadline);
    const way = from(moves.length);
    if (way) return way;
    let back = moves.length - 1;
    while (back >= 0 && !from(back)) back--;
    return { lost: way === false, back: back < 0 ? undefined : back };
  }

  /** A way to win, as {move, left}; false if there is proved to be none; undefined if the search gave up. */
  wayOn(played, position, deadline) {
    const rest = this.restOfSolution(played, position);
    if (rest) return { move: rest[0], left: this.fewest && rest.length };
    if (performance.now() > deadline) return undefined;
    const travelled = played.reduce((sum, move) => sum + this.rules.way(move).distance, 0);
    return this.search.wayOn(position, this.rules.moves(position), deadline, travelled);
  }

  /** What is left of the stored solution, if the game is at one of its positions or has made its moves in another order. */
  restOfSolution(played, position) {
    const reached = this.solutionPositions.indexOf(String(position));
    const rest = this.solution.slice(Math.max(0, reached));
    for (const move of reached < 0 ? played : []) {
      const index = rest.findIndex((each) => sameMove(each, move));
      if (index < 0) return undefined;
      rest.splice(index, 1);
    }
    const end = this.rules.replay(rest, position)?.at(-1);
    return end && this.rules.won(end) ? rest : undefined;
  }
}
