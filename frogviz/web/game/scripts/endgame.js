// The positions that win, found by going back from the goal, nearest first. `wins` numbers each with
// how far it has to go, and holds all those up to `reach`: in places travelled, or else in moves.
import { KeySet, MOST_WORDS } from "./packed.js";
import { Rules, isBarred } from "./rules.js";
import { Steps } from "./steps.js";

const BATCH = 20_000;

export class Endgame {
  constructor(table, { countsMoves } = {}) {
    this.table = table;
    this.steps = new Steps(table, { backwards: true, countsMoves });
    this.wins = new KeySet(this.steps.board.key.length);
    // By how far they have to go: the keys of positions whose own forerunners are still to be found.
    this.waiting = [];
    this.reach = 0;
    this.steps.begin(table.goal.map(([piece]) => piece));
    this.addWin();
  }

  addWin() {
    const { board, travelled } = this.steps;
    if (!this.wins.add(board.key, this.reach + travelled)) return;
    const layer = (this.waiting[this.reach + travelled] ??= []);
    for (let index = 0; index < board.key.length; index++) layer.push(board.key[index]);
  }

  /** Finds one more batch of winning positions, so that the caller can watch the clock. */
  grow() {
    const { steps } = this;
    const width = steps.board.key.length;
    const words = this.waiting[this.reach]?.splice(-BATCH * width) ?? [];
    const todo = [];
    for (let at = 0; at < words.length; at += width) {
      steps.board.unpack(words, at);
      for (steps.collect(todo); todo.length; steps.takeBack()) {
        const step = todo.pop();
        steps.make(step);
        if (!isBarred(this.table, steps.board.cells, step.gait)) this.addWin();
      }
    }
    if (!this.waiting[this.reach]?.length) this.reach++;
  }
}

/** Finds the first move of a shortest way to the goal. It works even where positions can repeat. */
export class ShortestSearch {
  constructor(table) {
    this.rules = new Rules(table);
    this.endgame = new Endgame(table, { countsMoves: true });
  }

  /** {move, left}, with the moves that the way takes; false if there is none; undefined if time ran out. */
  wayOn(position, moves, deadline) {
    const { endgame } = this;
    const { board } = endgame.steps;
    for (;;) {
      const ways = moves.flatMap((move) => {
        board.load(this.rules.after(position, move));
        return endgame.wins.has(board.key) ? [{ move, left: 1 + endgame.wins.numberOf(board.key) }] : [];
      });
      if (ways.length) return ways.sort((a, b) => a.left - b.left)[0];
      if (endgame.reach >= endgame.waiting.length) return false;
      if (performance.now() > deadline || endgame.wins.words.length > MOST_WORDS) return undefined;
      endgame.grow();
    }
  }
}
