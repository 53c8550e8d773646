// The table's legal moves, made and taken back on one packed position.
import { PackedPosition } from "./packed.js";

export class Steps {
  /** `travelled` adds up the steps' distances, or with `countsMoves` it counts the steps. */
  constructor(table, { backwards, countsMoves }) {
    this.board = new PackedPosition(table.start.length, table.pieces.length);
    this.gaits = Int32Array.from(table.pieces, (piece) => piece.gait);
    this.lands = table.lands.map((row) => Int32Array.from(table.pieces, (_, host) => row[host] ?? 0));
    this.order = Int32Array.from(table.start.keys());
    this.seed = 1;
    // The steps are filed by a place and the gait on it, so that few need be tried in any position.
    this.byPlace = table.start.map(() => table.gaits.map(() => []));
    table.routes.forEach((row, from) =>
      row.forEach((route, to) => {
        const { gaits = [], over, clears, distance } = table.ways[route] ?? {};
        const [source, target] = backwards ? [to, from] : [from, to];
        for (const gait of gaits) {
          const step = { source, target, over: over.map((offset) => from + offset), clears: clears[gait], gait, distance: countsMoves ? 1 : distance };
          (table.intoGap ? this.byPlace[target][0] : this.byPlace[source][gait]).push(step);
        }
      }),
    );
    this.begin(table.start);
  }

  begin(position) {
    this.board.load(position);
    this.path = [];
    this.displaced = [];
    this.travelled = 0;
  }

  /** Adds the steps that can be made now to a list. */
  collect(list) {
    const { gaits, lands, byPlace, order } = this;
    const { cells } = this.board;
    for (let turn = 0; turn < order.length; turn++) {
      const steps = byPlace[order[turn]][gaits[cells[order[turn]]]];
      for (let index = 0; index < steps.length; index++) {
        const step = steps[index];
        const mover = cells[step.source];
        if (gaits[mover] !== step.gait || !lands[mover][cells[step.target]]) continue;
        let cleared = 0;
        while (cleared < step.over.length && step.clears.includes(cells[step.over[cleared]])) cleared++;
        if (cleared === step.over.length) list.push(step);
      }
    }
    return list;
  }

  make(step) {
    const { board } = this;
    const mover = board.cells[step.source];
    const host = board.cells[step.target];
    board.put(step.source, 0);
    board.put(step.target, this.lands[mover][host]);
    this.path.push(step);
    this.displaced.push(mover, host);
    this.travelled += step.distance;
  }

  takeBack() {
    const step = this.path.pop();
    this.board.put(step.target, this.displaced.pop());
    this.board.put(step.source, this.displaced.pop());
    this.travelled -= step.distance;
  }

  /** Changes the order in which steps are tried, in the same way on every run. */
  shuffle() {
    const draw = (count) => (this.seed = (this.seed * 48271) % 0x7fffffff) % count;
    for (const list of [this.order, ...this.byPlace.flat()]) {
      for (let last = list.length - 1; last > 0; last--) {
        const other = draw(last + 1);
        [list[last], list[other]] = [list[other], list[last]];
      }
    }
  }
}
