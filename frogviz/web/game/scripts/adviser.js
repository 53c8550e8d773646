// Turns a game so far into advice: a winning move, or a move to go back to.
import { Rules, sameMove } from "./rules.js";
import { Search } from "./search.js";

export class Adviser {
  constructor(table, solution) {
    this.rules = new Rules(table);
    this.search = new Search(table);
    this.solution = solution;
  }

  /**
   * Gives {move}, or else {lost, back}: whether the game is proved lost, and how many of its
   * moves are known to leave a win, if any do.
   */
  advise(moves, milliseconds) {
    const deadline = performance.now() + milliseconds;
    const positions = this.rules.replay(moves);
    const trapped = moves.findIndex(([, landed], index) => this.search.isTrapped(positions[index + 1], landed));
    const isTrapped = (count) => trapped >= 0 && count > trapped;
    const from = (count) => !isTrapped(count) && this.winningMove(moves.slice(0, count), positions[count], deadline);
    const move = from(moves.length);
    if (move) return { move };
    let back = moves.length - 1;
    while (back >= 0 && !from(back)) back--;
    return { lost: move === false, back: back < 0 ? undefined : back };
  }

  /** False if there is proved to be none, and undefined if the search gave up. */
  winningMove(played, position, deadline) {
    const known = this.restOfSolution(played, position);
    if (known || performance.now() > deadline) return known;
    const travelled = played.reduce((sum, move) => sum + this.rules.way(move).distance, 0);
    return this.search.winningMove(position, this.rules.moves(position), travelled, deadline);
  }

  /** The stored solution needs no search, even when its moves were played in another order. */
  restOfSolution(played, position) {
    const rest = [...this.solution];
    for (const move of played) {
      const index = rest.findIndex((each) => sameMove(each, move));
      if (index < 0) return undefined;
      rest.splice(index, 1);
    }
    const end = this.rules.replay(rest, position)?.at(-1);
    return end && this.rules.won(end) ? rest[0] : undefined;
  }
}
