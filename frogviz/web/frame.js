// @ts-check
// How a player or a game fits its frame. The snippet's script offers to resize the frame, and the page
// answers with a height. Where a host strips that script, the page fills the frame as it is.

const WINDOW_SHARE = 0.85;

/**
 * Calls `arrange` with the most height that the page should take, whenever that or its width changes.
 * @param {(room: number, isResizable: boolean) => void} arrange
 */
export function watchRoom(arrange) {
  /** @type {number | undefined} */
  let offered;
  const update = () => arrange(offered ?? document.documentElement.clientHeight, offered !== undefined);
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || typeof data !== "string") return;
    // Older snippets give neither the window's height nor the frame's `max-height`.
    const [offer, windowHeight = screen.height, most = "none"] = data.split(" ");
    if (offer !== "frogviz:fit") return;
    offered = Math.min(WINDOW_SHARE * Number(windowHeight), most.endsWith("px") ? parseFloat(most) : Infinity);
    update();
  });
  addEventListener("resize", update);
  update();
}

/** @param {number} height */
export function askForHeight(height) {
  parent.postMessage({ frogvizHeight: Math.ceil(height) }, "*");
}
