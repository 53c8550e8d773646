// Reads the move table. A position is a piece number for each place, and 0 is nobody.
// A move is [source, target], with places counted from 0.

export const sameMove = (one, other) => one[0] === other[0] && one[1] === other[1];

export class Rules {
  constructor(table) {
    this.table = table;
    this.start = table.start;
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
    if (this.piece(position, source).gait !== way.gait) return way.fault;
    if (!this.table.lands[position[source]][position[target]]) return "landing";
    if (way.over && position[source + way.over] !== way.clears) return "blocked";
    if (position === this.start && this.sayings(position, source).opening) return "opening";
  }

  allows(position, move) {
    return Boolean(position[move[0]] && this.way(move)) && !this.fault(position, move) && !this.won(position);
  }

  landings(position, source) {
    if (!position[source]) return [];
    return [...position.keys()].filter((target) => this.allows(position, [source, target]));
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
    return position.every((piece, place) => this.table.goal[place].includes(piece));
  }

  /** Every position of a game, or undefined if one of its moves is illegal. */
  replay(moves, from = this.start) {
    const positions = [from];
    for (const move of moves) {
      if (!this.allows(positions.at(-1), move)) return undefined;
      positions.push(this.after(positions.at(-1), move));
    }
    return positions;
  }
}
