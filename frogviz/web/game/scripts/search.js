// Finds a winning move: depth first over the move table, remembering dead ends.
// Where the table gives a journey, a search back from the goal comes to meet it.
import { Endgame } from "./endgame.js";
import { KeySet, MOST_WORDS } from "./packed.js";
import { isGoal, isTrapped, sameMove } from "./rules.js";
import { Steps } from "./steps.js";

// An early move that loses can hide a great many positions, so the search often starts again in
// another order. Each try may meet a few more dead ends than the last.
const FIRST_EFFORT = 2_000;
const EFFORT_GROWTH = 1.1;
// The search back runs ahead, since each layer of it spares the search forward its widest part.
const ENDGAME_LEAD = 10;
const ENDGAME_SHARE = 0.45;

export class Search {
  constructor(table) {
    this.table = table;
    this.steps = new Steps(table, { backwards: false });
    this.inGoal = table.pieces.map((_, piece) => table.goal.some((allowed) => allowed.includes(piece)));
    this.forget();
  }

  forget() {
    this.dead = new KeySet(this.steps.board.key.length);
    this.endgame = this.table.journey === null ? undefined : new Endgame(this.table);
  }

  /**
   * {move}, one of `moves` that leads to a win; false if none does; undefined if time ran out.
   * `travelled` is the total distance of the moves so far.
   */
  wayOn(position, moves, deadline, travelled) {
    const left = this.table.journey - travelled;
    const isLate = () => performance.now() > deadline;
    const isOffered = ({ source, target }) => moves.some((move) => sameMove(move, [source, target]));
    for (let effort = FIRST_EFFORT; !isLate(); effort *= EFFORT_GROWTH) {
      this.steps.begin(position);
      const way = this.descend(this.steps.collect([]).filter(isOffered), left, effort);
      if (way !== undefined) return way;
      this.steps.shuffle();
      while (this.endgameLags(left) && !isLate() && !this.isFull()) this.endgame.grow();
      if (this.isFull()) {
        this.forget();
        effort = FIRST_EFFORT;
      }
    }
    return undefined;
  }

  endgameLags(left) {
    const { endgame, dead } = this;
    return endgame?.reach < left * ENDGAME_SHARE && endgame.wins.size < ENDGAME_LEAD * dead.size;
  }

  isFull() {
    return this.dead.words.length + (this.endgame?.wins.words.length ?? 0) > MOST_WORDS;
  }

  /**
   * Searches until it has met `effort` more dead ends, and answers as `wayOn` does. It has its own
   * stack, since a long row is deeper than a browser lets calls go.
   */
  descend(todo, left, effort) {
    const { steps, dead } = this;
    // For each step that is being explored, where the steps that follow it start in `todo`.
    const floors = [0];
    for (const stopAt = dead.size + effort; dead.size < stopAt; ) {
      if (todo.length > floors[floors.length - 1]) {
        const step = todo.pop();
        steps.make(step);
        const wins = this.judge(step.target, left - steps.travelled);
        if (wins) return { move: [steps.path[0].source, steps.path[0].target] };
        if (wins === false) steps.takeBack();
        else {
          floors.push(todo.length);
          steps.collect(todo);
        }
      } else if (floors.length > 1) {
        dead.add(steps.board.key);
        floors.pop();
        steps.takeBack();
      } else return false;
    }
    return undefined;
  }

  /** Whether the position on the board wins, if that is known without going further. */
  judge(landed, left) {
    const { cells, key } = this.steps.board;
    if (isTrapped(this.table, cells, landed)) return false;
    if (this.endgame) {
      if (left <= this.endgame.reach) return this.endgame.wins.has(key);
    } else if (this.inGoal[cells[landed]] && isGoal(this.table, cells)) {
      return true;
    }
    return this.dead.has(key) ? false : undefined;
  }
}
