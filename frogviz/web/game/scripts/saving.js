// Keeps a game across reloads and tabs, and carries it in a link.
import { helpedIndexes } from "./help.js";

/** Browsers throw when storage is blocked or full. The game goes on without it. */
function ignoreErrors(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** A tab's own history survives a reload, even where storage is blocked. */
export const recallInTab = (name) => history.state?.[name];
export const keepInTab = (name, value) => ignoreErrors(() => history.replaceState({ ...history.state, [name]: value }, ""));

/** One puzzle's saved game, which every tab shares. Only `save` writes. */
export class SavedGame {
  constructor(puzzle, hasAnswers) {
    // A page for pupils must not resume a solution that was shown on another.
    this.key = hasAnswers ? `frogviz:${puzzle}` : `frogviz:pupils:${puzzle}`;
    this.puzzle = puzzle;
    this.unsaved = `${this.key}:unsaved`;
  }

  load() {
    return recallInTab(this.unsaved) ?? ignoreErrors(() => JSON.parse(localStorage.getItem(this.key)));
  }

  /** Saves the player's own game. A link leaves the address, so that a reload keeps later moves. */
  save(lines) {
    if (linkedPuzzle() === this.puzzle) ignoreErrors(() => history.replaceState(history.state, "", address()));
    try {
      localStorage.setItem(this.key, JSON.stringify(lines));
      if (recallInTab(this.unsaved)) keepInTab(this.unsaved, undefined);
    } catch {
      keepInTab(this.unsaved, lines);
    }
  }

  /** Calls `listener` when another tab saves, and when Back restores this page, which has heard nothing meanwhile. */
  whenChangedElsewhere(listener) {
    addEventListener("storage", ({ key, newValue }) => key === this.key && newValue && listener());
    addEventListener("pageshow", ({ persisted }) => persisted && listener());
  }
}

const address = () => location.href.split("#")[0];
const linkFields = () => new URLSearchParams(location.hash.slice(1));

export const linkedPuzzle = () => linkFields().get("puzzle");

/** A link to a game, such as `#puzzle=swap-2&moves=4-3.2-4&helped=1&hinted=2`. It counts places and moves from 1. */
export function linkTo(puzzle, line) {
  const { moves } = line;
  const fields = new URLSearchParams({ puzzle, moves: moves.map(([from, to]) => `${from + 1}-${to + 1}`).join(".") });
  for (const [name, kind] of [["helped", "shown"], ["hinted", "hinted"]]) {
    const indexes = helpedIndexes(line, kind);
    if (indexes.length) fields.set(name, indexes.map((index) => index + 1).join("."));
  }
  return `${address()}#${fields}`;
}

/** The line in the page's address. Older links count the moves that were `shown` at its start. */
export function linkedLine() {
  const fields = linkFields();
  const list = (name) => (fields.get(name) ?? "").split(".").filter(Boolean);
  const fromZero = (number) => Number(number) - 1;
  return {
    moves: list("moves").map((move) => move.split("-").map(fromZero)),
    shown: Number(fields.get("shown")),
    helped: list("helped").map(fromZero),
    hinted: list("hinted").map(fromZero),
  };
}
