// The grid. It repeats what the list of entries says, so it is a picture to a screen reader.
import { classes, element, redraw, span } from "../base/dom.js";

const LEGEND = { theme: "Theme", weak: "Weak word", changed: "Would change" };

/**
 * @param {object} listeners
 * @param {(cell: number, adds: boolean) => void} listeners.tapped
 * @param {(region: Set<number>) => void} listeners.dragged
 */
export function gridPart({ tapped, dragged }) {
  const root = element("div", { class: "grid", role: "img", "aria-label": "The filled grid" });
  const legend = element("p", { class: "legend about", "aria-hidden": "true" });
  let width = 1;
  let height = 1;
  /** @type {{ start: number[], hasMoved: boolean } | undefined} */
  let drag;

  /**
   * The row and column under the pointer, or the nearest.
   * @param {PointerEvent} event
   */
  function squareAt({ clientX, clientY }) {
    const box = root.getBoundingClientRect();
    const along = (/** @type {number} */ share, /** @type {number} */ count) =>
      Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    return [along((clientY - box.top) / box.height, height), along((clientX - box.left) / box.width, width)];
  }

  /**
   * @param {number[]} corner
   * @param {number[]} opposite
   */
  function rectangle([top, left], [bottom, right]) {
    const cells = new Set();
    for (let row = Math.min(top, bottom); row <= Math.max(top, bottom); row++) {
      for (let column = Math.min(left, right); column <= Math.max(left, right); column++) {
        cells.add(row * width + column);
      }
    }
    return cells;
  }

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    drag = { start: squareAt(event), hasMoved: false };
    root.setPointerCapture(event.pointerId);
  });
  root.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const region = rectangle(drag.start, squareAt(event));
    drag.hasMoved ||= region.size > 1;
    if (drag.hasMoved) dragged(region);
  });
  root.addEventListener("pointerup", ({ shiftKey, ctrlKey, metaKey }) => {
    if (drag && !drag.hasMoved) tapped(drag.start[0] * width + drag.start[1], shiftKey || ctrlKey || metaKey);
  });
  root.addEventListener("lostpointercapture", () => (drag = undefined));

  /**
   * @param {Crossword} crossword
   * @param {Entry[]} selected
   * @param {Refill} [preview] Its letters are shown, and those that differ are marked.
   */
  function draw({ grid, circles, entries }, selected, preview) {
    width = [...(grid[0] ?? " ")].length;
    height = grid.length;
    const letters = [...grid.join("")];
    const shown = preview ? [...preview.grid.join("")] : letters;
    const cellsOf = (/** @type {Entry[]} */ some) => new Set(some.flatMap(({ cells }) => cells));
    const refilled = entries.filter(({ place }) => preview?.changes.some((change) => change.place === place));
    const marked = Object.entries({
      lit: cellsOf(preview ? refilled : selected),
      theme: cellsOf(entries.filter(({ isTheme }) => isTheme)),
      weak: cellsOf(entries.filter(({ word }) => word.isWeak)),
      circled: new Set(circles.map(([row, column]) => row * width + column)),
    });
    const numbers = new Map(entries.map(({ cells, number }) => [cells[0], `${number}`]));
    const squares = shown.map((letter, cell) => {
      if (letter === "#") return span("square block");
      const marks = Object.fromEntries(marked.map(([mark, cells]) => [mark, cells.has(cell)]));
      const look = classes({ square: true, ...marks, changed: letter !== letters[cell] });
      return span(look, element("small", {}, numbers.get(cell)), letter);
    });
    root.style.setProperty("--columns", `${width}`);
    root.style.setProperty("--rows", `${height}`);
    redraw(root, ...squares);
    const inUse = Object.entries(LEGEND).filter(([mark]) => root.querySelector(`.${mark}`));
    redraw(legend, ...inUse.map(([mark, meaning]) => span(mark, meaning)));
  }

  return { element: root, legend, draw };
}
