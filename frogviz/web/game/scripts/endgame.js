// Every position that wins with no more than `reach` of the journey left, found back from the goal.
import { KeySet } from "./packed.js";
import { Steps } from "./steps.js";

const BATCH = 20_000;

export class Endgame {
  constructor(table) {
    this.steps = new Steps(table, { backwards: true });
    this.wins = new KeySet(this.steps.board.key.length);
    // By the journey left: the keys of positions whose own forerunners are still to be found.
    this.waiting = [];
    this.reach = 0;
    this.steps.begin(table.goal.map(([piece]) => piece));
    this.note();
  }

  note() {
    const { board, travelled } = this.steps;
    if (!this.wins.add(board.key)) return;
    const layer = (this.waiting[this.reach + travelled] ??= []);
    for (let index = 0; index < board.key.length; index++) layer.push(board.key[index]);
  }

  /** One batch at a time, so that the caller can watch the clock. */
  grow() {
    const { steps } = this;
    const width = steps.board.key.length;
    const words = this.waiting[this.reach]?.splice(-BATCH * width) ?? [];
    const todo = [];
    for (let at = 0; at < words.length; at += width) {
      steps.board.unpack(words, at);
      for (steps.collect(todo); todo.length; steps.takeBack()) {
        steps.make(todo.pop());
        this.note();
      }
    }
    if (!this.waiting[this.reach]?.length) this.reach++;
  }
}
