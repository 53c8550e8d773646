// @ts-check
// The help that a game was given. A move is marked only if it is the one that was named for its turn.

/** @typedef {[number, number]} Move */
/** @typedef {"hinted" | "shown"} Kind */
/** @typedef {Record<string, Kind>} Help Each move that was named, by its `helpKey`. */
/** @typedef {{ moves: Move[], help: Help }} Line */

/** @type {(index: number, move?: Move) => string} Help that names no move has a key too. */
export const helpKey = (index, move) => `${index}:${move ?? ""}`;

/** @type {(line: Line, index: number) => Kind | undefined} */
export const helpWith = ({ moves, help }, index) => help[helpKey(index, moves[index])];

/** @type {(line: Line, kind: Kind) => boolean} */
export const wasGiven = ({ help }, kind) => Object.values(help).includes(kind);

/** @type {(line: Line, kind: Kind) => number[]} The index after the last move stands for help that no move follows. */
export function helpedIndexes(line, kind) {
  const indexes = [...line.moves.keys()].filter((index) => helpWith(line, index) === kind);
  return indexes.length || !wasGiven(line, kind) ? indexes : [line.moves.length];
}

/**
 * Help as links and older saved games give it: by the moves' indexes, and a count of shown moves at the start.
 * @type {(line: { moves: Move[], shown: number, hinted: number[], helped: number[] }) => Help}
 */
export function helpByIndexes({ moves, shown, hinted, helped }) {
  /** @type {(indexes: number[], kind: Kind) => [string, Kind][]} */
  const entries = (indexes, kind) => indexes.map((index) => [helpKey(index, moves[index]), kind]);
  return Object.fromEntries([...entries(hinted, "hinted"), ...entries([...Array(shown).keys(), ...helped], "shown")]);
}
