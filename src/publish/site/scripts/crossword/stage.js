// The window on the grid: how large the squares are, and which part of a zoomed grid shows.
//
// The size is set in pixels, and only when the window's changes. Were it set in container units, the
// browser would restyle every square on each key and each tick of the timer.
/* exported Stage */

// These are pitches: a square and one of its lines, in CSS pixels.
/** The least that a finger can hit, and whose number can be read. A grid that needs less opens zoomed. */
const LEAST_PITCH = 24;
const ZOOMED_PITCH = 34;
const GREATEST_PITCH = 112;
/** What an embedded puzzle asks room for. */
const AMPLE_PITCH = 64;
/** What the grid's border adds to its squares' pitches. */
const GRID_EDGE = 3;
/** Room for a thin scroll bar. That of a touch screen floats over the grid. */
const SCROLL_BAR = matchMedia("(pointer: coarse)").matches ? 0 : 12;

/**
 * The nearest scroll position that shows a span. Where the span is too long, its start shows.
 * @param {number} position
 * @param {number} room
 * @param {number} start
 * @param {number} end
 */
function scrollToShow(position, room, start, end) {
  return Math.min(start, Math.max(position, end - room));
}

class Stage {
  /** The reader's choice, once they have made one. @type {boolean | undefined} */
  #zoomChosen;
  #zoomed = false;
  #pitch = 0;

  /**
   * @param {HTMLElement} root
   * @param {Layout} layout
   * @param {() => void} onResize
   * @param {AbortSignal} signal
   */
  constructor(root, layout, onResize, signal) {
    this.root = root;
    this.layout = layout;
    this.onResize = onResize;
    const attributes = { class: "tool zoom", "aria-label": "Zoom", title: "Zoom", hidden: "" };
    this.zoomer = button(attributes, () => this.#toggleZoom(), icon("zoom"));
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(root, { box: "border-box" });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  fit() {
    const { width, height } = this.root.getBoundingClientRect();
    if (width === 0) return;
    const across = (width - GRID_EDGE) / this.layout.width;
    const down = (height - GRID_EDGE) / this.layout.height;
    const whole = Math.floor(Math.min(across, down, GREATEST_PITCH));
    this.#zoomed = whole < ZOOMED_PITCH && (this.#zoomChosen ?? whole < LEAST_PITCH);
    // A grid that is only too tall need not scroll sideways as well.
    const besideBar = Math.floor(across - SCROLL_BAR / this.layout.width);
    const fitsAcross = this.#zoomChosen === undefined && besideBar >= LEAST_PITCH;
    const zoomedPitch = fitsAcross ? Math.min(besideBar, ZOOMED_PITCH) : ZOOMED_PITCH;
    this.#pitch = this.#zoomed ? zoomedPitch : whole;
    this.root.style.setProperty("--side", `${this.#pitch - 1}px`);
    this.root.classList.toggle("zoomed", this.#zoomed);
    this.zoomer.hidden = whole >= ZOOMED_PITCH;
    this.zoomer.setAttribute("aria-pressed", String(this.#zoomed));
    this.onResize();
  }

  /** How much taller it would have to be to show the whole grid at its best. */
  shortfall() {
    const { width, height } = this.root.getBoundingClientRect();
    const across = Math.floor((width - GRID_EDGE) / this.layout.width);
    const pitch = across < LEAST_PITCH ? ZOOMED_PITCH : Math.min(across, AMPLE_PITCH);
    return pitch * this.layout.height + GRID_EDGE - height;
  }

  /**
   * Brings into view as much of the entry as fits, and always the cursor.
   * @param {Cursor} cursor
   */
  follow({ entry, cell }) {
    this.show(entry.cells[0], Math.max(...entry.cells), 0.5);
    this.show(cell, cell, 1);
  }

  /**
   * Scrolls no further than it must to show the cells from one to another.
   * @param {number} first
   * @param {number} last
   * @param {number} margin In squares.
   */
  show(first, last, margin) {
    if (!this.#zoomed) return;
    const { root, layout } = this;
    const startOf = (/** @type {number} */ line) => (line - margin) * this.#pitch;
    const endOf = (/** @type {number} */ line) => (line + 1 + margin) * this.#pitch + GRID_EDGE;
    const left = startOf(layout.columnOf(first));
    const top = startOf(layout.rowOf(first));
    root.scrollTo(
      scrollToShow(root.scrollLeft, root.clientWidth, left, endOf(layout.columnOf(last))),
      scrollToShow(root.scrollTop, root.clientHeight, top, endOf(layout.rowOf(last))),
    );
  }

  #toggleZoom() {
    this.#zoomChosen = !this.#zoomed;
    this.fit();
  }
}
