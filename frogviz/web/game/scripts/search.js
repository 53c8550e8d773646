// Whether a position can be won: depth first over the move table, remembering dead ends.
// Where the table gives a journey, a search back from the goal comes to meet it.
import { KeySet, PackedPosition } from "./packed.js";
import { sameMove } from "./rules.js";

const FIRST_EFFORT = 2_000;
// The search back runs ahead, since each layer of it spares the search forward its widest part.
const ENDGAME_LEAD = 10;
const ENDGAME_SHARE = 0.45;
const MOST_WORDS = 3 << 23;

/** The table's legal moves, filed by a place and the piece on it, so that few need be tried. */
class Steps {
  constructor(table, board, backwards) {
    this.board = board;
    this.order = Int32Array.from(table.start.keys());
    this.seed = 1;
    this.gaits = Int32Array.from(table.pieces, (piece) => piece.gait);
    this.lands = table.lands.map((row) => Int32Array.from(table.pieces, (_, host) => row[host] ?? 0));
    this.filed = table.start.map(() => table.gaits.map(() => []));
    table.routes.forEach((row, from) =>
      row.forEach((route, to) => {
        const way = table.ways[route];
        if (!way?.gait) return;
        const [source, target] = backwards ? [to, from] : [from, to];
        const over = way.over ? from + way.over : -1;
        const step = { source, target, over, gait: way.gait, clears: way.clears ?? -1, distance: way.distance };
        (table.intoGap ? this.filed[target][0] : this.filed[source][way.gait]).push(step);
      }),
    );
  }

  /** Changes the order in which moves are tried, in the same way on every run. */
  shuffle() {
    const draw = (count) => (this.seed = (this.seed * 48271) % 0x7fffffff) % count;
    for (const list of [this.order, ...this.filed.flat()]) {
      for (let last = list.length - 1; last > 0; last--) {
        const other = draw(last + 1);
        [list[last], list[other]] = [list[other], list[last]];
      }
    }
  }

  /** Makes each move in turn, calls `visit` and takes the move back, until a visit is true. */
  some(left, visit) {
    const { board, gaits, lands, filed, order } = this;
    const { cells } = board;
    for (let turn = 0; turn < cells.length; turn++) {
      const place = order[turn];
      const steps = filed[place][gaits[cells[place]]];
      for (let index = 0; index < steps.length; index++) {
        const { source, target, over, gait, clears, distance } = steps[index];
        const mover = cells[source];
        const host = cells[target];
        if (gaits[mover] !== gait || !lands[mover][host] || (over >= 0 && cells[over] !== clears)) continue;
        board.put(source, 0);
        board.put(target, lands[mover][host]);
        const found = visit(left - distance, target, source);
        board.put(source, mover);
        board.put(target, host);
        if (found) return true;
      }
    }
    return false;
  }
}

/** Every position that wins with no more than `reach` of the journey left. */
class Endgame {
  constructor(table) {
    this.board = new PackedPosition(table.start.length, table.pieces.length);
    this.steps = new Steps(table, this.board, true);
    this.wins = new KeySet(this.board.key.length);
    this.waiting = [];
    this.reach = -1;
    this.board.load(table.goal.map(([piece]) => piece));
    this.note(0);
  }

  // Steps count down, so the way back is in negative numbers.
  note = (behind) => {
    const { key } = this.board;
    if (!this.wins.add(key)) return;
    const layer = (this.waiting[-behind] ??= []);
    for (let index = 0; index < key.length; index++) layer.push(key[index]);
  };

  grow() {
    const layer = this.waiting[this.reach] ?? [];
    for (let at = 0; at < layer.length; at += this.board.key.length) {
      this.board.unpack(layer, at);
      this.steps.some(-this.reach, this.note);
    }
    layer.length = 0;
    this.reach++;
  }
}

export class Search {
  constructor(table) {
    this.table = table;
    this.board = new PackedPosition(table.start.length, table.pieces.length);
    this.steps = new Steps(table, this.board, false);
    this.traps = table.pieces.map((piece) => piece.trap);
    this.last = table.pieces.map((_, piece) => table.goal.some((allowed) => allowed.includes(piece)));
    this.forget();
  }

  forget() {
    this.dead = new KeySet(this.board.key.length);
    this.endgame = this.table.journey === null ? undefined : new Endgame(this.table);
  }

  /** Whether the move that has just landed on a place is one that the table knows to lose. */
  isTrapped(cells, landed) {
    return this.traps[cells[landed]]?.every(([offset, piece]) => cells[landed + offset] === piece);
  }

  /**
   * A move that leads to a win; false if none does; undefined if time or memory ran out.
   * `travelled` is the total distance of the moves so far.
   */
  winningMove(position, moves, travelled, deadline) {
    const left = this.table.journey - travelled;
    this.board.load(position);
    this.deadline = deadline;
    for (let effort = FIRST_EFFORT; ; effort *= 1.1) {
      this.stopAt = this.dead.size + effort;
      this.stopped = false;
      let first;
      const found = this.steps.some(left, (rest, landed, source) => {
        first = [source, landed];
        return moves.some((move) => sameMove(move, first)) && this.wins(rest, landed);
      });
      if (!this.stopped) return found && first;
      // A first move that loses can hide a great many positions, so start again elsewhere.
      this.steps.shuffle();
      while (this.endgameLags(left) && !this.spent()) this.endgame.grow();
      if (this.full()) return this.forget();
      if (this.spent()) return undefined;
    }
  }

  endgameLags(left) {
    const { endgame, dead } = this;
    return endgame?.reach < left * ENDGAME_SHARE && endgame.wins.size < ENDGAME_LEAD * dead.size;
  }

  full() {
    return this.dead.words.length + (this.endgame?.wins.words.length ?? 0) > MOST_WORDS;
  }

  spent() {
    return performance.now() > this.deadline || this.full();
  }

  won() {
    return this.board.cells.every((piece, place) => this.table.goal[place].includes(piece));
  }

  // Also true when the search is stopped, which unwinds it without marking anything dead.
  wins = (left, landed) => {
    const { board, dead, endgame } = this;
    if (this.isTrapped(board.cells, landed)) return false;
    if (endgame) {
      if (left <= Math.max(0, endgame.reach)) return endgame.wins.has(board.key);
    } else if (this.last[board.cells[landed]] && this.won()) return true;
    if (dead.has(board.key)) return false;
    if (this.steps.some(left, this.wins)) return true;
    dead.add(board.key);
    this.stopped = dead.size >= this.stopAt || (dead.size % 4096 === 0 && this.spent());
    return this.stopped;
  };
}
