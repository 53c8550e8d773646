// Keeps a game across reloads, and carries it in a link.

/** Browsers throw when storage is blocked or full. The game goes on without it. */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

// The tab's own history survives a reload even where storage is blocked.
export function recall(name) {
  const key = `frogviz:${name}`;
  return history.state?.[key] ?? attempt(() => JSON.parse(localStorage.getItem(key)));
}

export function keep(name, value) {
  const key = `frogviz:${name}`;
  attempt(() => history.replaceState({ ...history.state, [key]: value }, ""));
  attempt(() => localStorage.setItem(key, JSON.stringify(value)));
}

const address = () => location.href.split("#")[0];
const linked = () => new URLSearchParams(location.hash.slice(1));

export const linkedPuzzle = () => linked().get("puzzle");

export function linkTo(puzzle, { moves, shown }) {
  const written = moves.map(([source, target]) => `${source + 1}-${target + 1}`).join(".");
  return `${address()}#${new URLSearchParams({ puzzle, moves: written, ...(shown && { shown }) })}`;
}

/** The line in the page's address. It is taken out, so that a reload keeps later moves. */
export function takeLinkedLine(puzzle) {
  if (linkedPuzzle() !== puzzle) return undefined;
  const fields = linked();
  attempt(() => history.replaceState(history.state, "", address()));
  const moves = (fields.get("moves") ?? "").split(".").filter(Boolean);
  return {
    moves: moves.map((move) => move.split("-").map((place) => Number(place) - 1)),
    shown: Number(fields.get("shown")),
  };
}
