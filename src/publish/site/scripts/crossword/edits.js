// Undo and redo of what the reader types and erases. They last for as long as the puzzle is on the page.
/* exported Edits */

const MOST_EDITS = 500;

class Edits {
  /** @type {Snapshot[]} */
  #past = [];
  /** @type {Snapshot[]} */
  #future = [];

  /** @param {Cursor} cursor */
  constructor(cursor) {
    this.cursor = cursor;
    this.sheet = cursor.sheet;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /**
   * Makes an edit, and remembers it if it changed a square.
   * @param {() => void} edit
   */
  make(edit) {
    const before = this.#snapshot();
    edit();
    if (!this.#differsFrom(before)) return;
    this.#past = [...this.#past.slice(1 - MOST_EDITS), before];
    this.#future = [];
  }

  /**
   * Undoes (-1) or redoes (1) an edit, passing over those whose squares have since been fixed.
   * @param {1 | -1} step
   */
  travel(step) {
    const source = step < 0 ? this.#past : this.#future;
    const trail = step < 0 ? this.#future : this.#past;
    const now = this.#snapshot();
    for (let snapshot = source.pop(); snapshot; snapshot = source.pop()) {
      for (const cell of this.sheet.layout.cells) {
        // A check is no edit, so a letter that stays keeps its strike.
        const struck = now.squares[cell].mark === Mark.wrong;
        if (struck && now.squares[cell].letter === snapshot.squares[cell].letter) continue;
        this.sheet.put(cell, snapshot.squares[cell]);
      }
      if (!this.#differsFrom(now)) continue;
      this.cursor.select(snapshot.cell, snapshot.direction);
      trail.push(now);
      return;
    }
  }

  /** @returns {Snapshot} */
  #snapshot() {
    return { squares: [...this.sheet.squares], cell: this.cursor.cell, direction: this.cursor.entry.direction };
  }

  /** @param {Snapshot} snapshot */
  #differsFrom({ squares }) {
    return squares.some((square, cell) => square !== this.sheet.squares[cell]);
  }
}
