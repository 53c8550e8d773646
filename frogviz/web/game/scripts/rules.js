// Reads the move table. A position is a piece number for each place, and 0 is an empty one.
// A move is [source, target], with places counted from 0.

export const sameMove = (one, other) => one[0] === other[0] && one[1] === other[1];

/** Whether the move that has just landed on a place is one that the table knows to lose. */
export const isTrapped = (table, position, landed) =>
  table.pieces[position[landed]].trap?.every(([offset, piece]) => position[landed + offset] === piece);

/** Whether the other team must start, and this position is the start. */
export const isBarred = (table, position, gait) =>
  "opening" in table.gaits[gait] && table.start.every((piece, place) => position[place] === piece);

export const isGoal = (table, position) => position.every((piece, place) => table.goal[place].includes(piece));

export class Rules {
  constructor(table) {
    this.table = table;
  }

  route([source, target]) {
    return this.table.routes[source]?.[target];
  }

  way(move) {
    return this.table.ways[this.route(move)];
  }

  piece(position, place) {
    return this.table.pieces[position[place]];
  }

  /** What is said of whoever is on a place, by occasion. */
  sayings(position, place) {
    return this.table.gaits[this.piece(position, place).gait];
  }

  /** The occasion among the mover's sayings that forbids a move, or undefined if it is legal. */
  fault(position, move) {
    const [source, target] = move;
    const way = this.way(move);
    const { gait } = this.piece(position, source);
    if (!way.gaits.includes(gait)) return way.fault;
    if (!this.table.lands[position[source]][position[target]]) return "landing";
    const inTheWay = way.over.map((offset) => position[source + offset]).filter((piece) => !way.clears[gait].includes(piece));
    if (inTheWay.length) return inTheWay.includes(0) ? "overNothing" : "blocked";
    if (isBarred(this.table, position, gait)) return "opening";
  }

  allows(position, move) {
    return Boolean(position[move[0]] && this.way(move)) && !this.fault(position, move) && !this.won(position);
  }

  landings(position, source) {
    if (!position[source]) return [];
    return [...position.keys()].filter((target) => this.allows(position, [source, target]));
  }

  sourcesInto(position, target) {
    return [...position.keys()].filter((source) => this.allows(position, [source, target]));
  }

  /** The gaps, with those that the frog on a place may go towards first. It is empty unless frogs land in gaps. */
  gapsNearestFirst(position, place) {
    const isBehind = (gap) => !this.way([place, gap])?.gaits.includes(this.piece(position, place).gait);
    const gaps = this.table.intoGap ? [...position.keys()].filter((at) => !position[at] && this.way([place, at])) : [];
    return gaps.sort((a, b) => isBehind(a) - isBehind(b) || Math.abs(a - place) - Math.abs(b - place));
  }

  moves(position) {
    return position.flatMap((_, source) => this.landings(position, source).map((to) => [source, to]));
  }

  canMove(position) {
    return position.some((_, source) => this.landings(position, source).length);
  }

  after(position, [source, target]) {
    const next = [...position];
    next[target] = this.table.lands[position[source]][position[target]];
    next[source] = 0;
    return next;
  }

  won(position) {
    return isGoal(this.table, position);
  }

  /** Every position of a game, or undefined if one of its moves is illegal. */
  replay(moves, from = this.table.start) {
    const positions = [from];
    for (const move of moves) {
      if (!this.allows(positions.at(-1), move)) return undefined;
      positions.push(this.after(positions.at(-1), move));
    }
    return positions;
  }
}
