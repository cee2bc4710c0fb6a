// A crossword being solved: its letters, its marks and the cursor. It knows nothing of the page.
//
// The cursor is always on a cell of the current entry. A letter that was confirmed or revealed is fixed.
/* exported CrosswordGame */

const BLANK = " ";
const Mark = { none: " ", wrong: "x", right: "c", revealed: "r" };

class CrosswordGame {
  /**
   * @param {Crossword} puzzle
   * @param {Saved} saved
   */
  constructor(puzzle, saved) {
    this.entries = puzzle.entries;
    this.solution = [...puzzle.grid.join("")];
    this.height = puzzle.grid.length;
    this.width = this.solution.length / this.height;
    /** The one or two entries through each cell. @type {Entry[][]} */
    this.through = this.solution.map(() => []);
    for (const entry of this.entries) for (const cell of entry.cells) this.through[cell].push(entry);
    this.cells = [...this.solution.keys()].filter((cell) => this.through[cell].length > 0);

    const restored = (/** @type {unknown} */ text) =>
      typeof text === "string" && [...text].length === this.solution.length
        ? [...text]
        : this.solution.map(() => BLANK);
    // A letter that is in no entry has no clue, so it is given.
    this.letters = restored(saved.letters).map((letter, cell) =>
      this.through[cell].length ? letter : this.solution[cell],
    );
    this.marks = restored(saved.marks);
    this.entry = this.entries[Number(saved.entry)] ?? this.entries[0];
    this.cursor = this.entry.cells.find((cell) => cell === saved.cursor) ?? this.entry.cells[0];
  }

  /** @returns {Saved} */
  toSaved() {
    const [letters, marks] = [this.letters.join(""), this.marks.join("")];
    return { letters, marks, entry: this.entries.indexOf(this.entry), cursor: this.cursor };
  }

  get solved() {
    return this.cells.every((cell) => this.letters[cell] === this.solution[cell]);
  }

  get full() {
    return !this.letters.includes(BLANK);
  }

  /** The other entry through the cursor, which an unchecked cell lacks. */
  get crossing() {
    return this.through[this.cursor].find((entry) => entry !== this.entry);
  }

  /** @param {Entry} entry */
  firstBlank(entry) {
    return entry.cells.find((cell) => this.letters[cell] === BLANK);
  }

  turn() {
    this.entry = this.crossing ?? this.entry;
  }

  /**
   * Puts the cursor on a cell, going in the given direction if it can.
   * @param {number} cell
   * @param {Direction} direction
   */
  select(cell, direction = this.entry.direction) {
    const entries = this.through[cell];
    if (entries.length === 0) return;
    this.cursor = cell;
    this.entry = entries.find((entry) => entry.direction === direction) ?? entries[0];
  }

  /** @param {Entry} entry */
  selectEntry(entry) {
    this.entry = entry;
    this.cursor = this.firstBlank(entry) ?? entry.cells[0];
  }

  /**
   * Goes to the next or previous entry, round the end of the list.
   * @param {1 | -1} step
   * @param {boolean} unfinished Whether to pass over full entries while there are others.
   */
  stepEntry(step, unfinished) {
    const count = this.entries.length;
    const from = this.entries.indexOf(this.entry) + count;
    const order = this.entries.map((_, distance) => this.entries[(from + step * (distance + 1)) % count]);
    this.selectEntry(order.find((entry) => !unfinished || this.firstBlank(entry) !== undefined) ?? order[0]);
  }

  /**
   * An arrow key: turns if it points across the entry, and otherwise moves, jumping over blocks.
   * @param {Direction} direction
   * @param {1 | -1} step
   */
  arrow(direction, step) {
    if (this.crossing?.direction === direction) return this.turn();
    const across = direction === "Across";
    const line = (/** @type {number} */ cell) => (across ? Math.floor(cell / this.width) : cell % this.width);
    const cells = this.cells.filter((cell) => line(cell) === line(this.cursor));
    this.select(cells[cells.indexOf(this.cursor) + step] ?? this.cursor, direction);
  }

  /**
   * Writes a letter and moves on: to the entry's next blank, or to its next cell when overwriting.
   * @param {string} letter
   */
  type(letter) {
    if (this.solved) return;
    const overwriting = this.letters[this.cursor] !== BLANK;
    this.#write(letter);
    const ahead = this.entry.cells.filter((cell) => cell > this.cursor);
    const next = ahead.find((cell) => overwriting || this.letters[cell] === BLANK) ?? this.firstBlank(this.entry);
    if (next !== undefined) this.cursor = next;
    else if (!this.full) this.stepEntry(1, true);
  }

  /** Backspace: clears the cursor's cell, or if there is nothing to clear, the cell before it. */
  erase() {
    if (this.solved) return;
    if (this.letters[this.cursor] === BLANK || this.#isFixed(this.cursor)) {
      const previous = this.entries[this.entries.indexOf(this.entry) - 1];
      if (this.cursor !== this.entry.cells[0]) {
        this.cursor = this.entry.cells[this.entry.cells.indexOf(this.cursor) - 1];
      } else if (previous) {
        this.select(previous.cells[previous.cells.length - 1], previous.direction);
      }
    }
    this.clear();
  }

  clear() {
    if (!this.solved) this.#write(BLANK);
  }

  /**
   * Marks the letters in some cells, and counts them.
   * @param {number[]} cells
   */
  check(cells) {
    const filled = cells.filter((cell) => this.letters[cell] !== BLANK);
    for (const cell of filled.filter((cell) => !this.#isFixed(cell))) {
      this.marks[cell] = this.letters[cell] === this.solution[cell] ? Mark.right : Mark.wrong;
    }
    return { filled: filled.length, wrong: filled.filter((cell) => this.marks[cell] === Mark.wrong).length };
  }

  /** @param {number[]} cells */
  reveal(cells) {
    for (const cell of cells.filter((cell) => !this.#isFixed(cell))) {
      this.marks[cell] = this.letters[cell] === this.solution[cell] ? Mark.right : Mark.revealed;
      this.letters[cell] = this.solution[cell];
    }
  }

  /** @param {number} cell */
  #isFixed(cell) {
    return this.marks[cell] === Mark.right || this.marks[cell] === Mark.revealed;
  }

  /** @param {string} letter */
  #write(letter) {
    if (this.#isFixed(this.cursor) || this.letters[this.cursor] === letter) return;
    this.letters[this.cursor] = letter;
    this.marks[this.cursor] = Mark.none;
  }
}
