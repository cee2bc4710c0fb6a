// The player inside another page, at `index.html?embed`. `standalone/embed.js` is the other side.
/* exported EMBEDDED, mayTakeFocus, reportHeight */

const EMBEDDED = new URLSearchParams(location.search).has("embed");
/** The layout changes above this height, which would change the answer and so the height again. */
const TALLEST_EMBED = 800;

function mayTakeFocus() {
  return window === parent || document.hasFocus();
}

/**
 * Keeps the page round this one told of the height that a puzzle would like. The message holds nothing else.
 * @param {View} view
 * @param {AbortSignal} signal
 */
function reportHeight(view, signal) {
  const report = () => {
    const wordmillHeight = Math.min(TALLEST_EMBED, Math.ceil(document.body.offsetHeight + view.shortfall()));
    parent.postMessage({ wordmillHeight }, "*");
  };
  addEventListener("resize", report, { signal });
  addEventListener("message", ({ data }) => data === "wordmill:measure" && report(), { signal });
  report();
}
