// Keeps a game across reloads and tabs, and carries it in a link.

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
  constructor(name) {
    this.key = `frogviz:${name}`;
    this.unsaved = `${this.key}:unsaved`;
  }

  load() {
    return recallInTab(this.unsaved) ?? ignoreErrors(() => JSON.parse(localStorage.getItem(this.key)));
  }

  save(lines) {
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

/** A link to a game, such as `#puzzle=swap-2&moves=4-3.2-4&shown=1&hinted=2`. It counts places and moves from 1. */
export function linkTo(puzzle, { moves, shown, hinted }) {
  const fields = new URLSearchParams({ puzzle, moves: moves.map(([from, to]) => `${from + 1}-${to + 1}`).join(".") });
  if (shown) fields.set("shown", shown);
  if (hinted.length) fields.set("hinted", hinted.map((index) => index + 1).join("."));
  return `${address()}#${fields}`;
}

/** The line in the page's address. It is taken out, so that a reload keeps later moves. */
export function takeLinkedLine() {
  const fields = linkFields();
  const list = (name) => (fields.get(name) ?? "").split(".").filter(Boolean);
  const fromZero = (number) => Number(number) - 1;
  ignoreErrors(() => history.replaceState(history.state, "", address()));
  return {
    moves: list("moves").map((move) => move.split("-").map(fromZero)),
    shown: Number(fields.get("shown")),
    hinted: list("hinted").map(fromZero),
  };
}
