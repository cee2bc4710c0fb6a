// What the reader has written in a crossword. It knows nothing of the cursor or the page.
//
// A letter that was confirmed or revealed is fixed: nothing changes it, undo included.
/* exported Sheet */

const BLANK = " ";
/** These are also how a mark is saved. */
const Mark = { none: " ", pencil: "p", wrong: "x", right: "c", revealed: "r" };

class Sheet {
  /**
   * @param {Layout} layout
   * @param {Saved} saved
   */
  constructor(layout, saved) {
    this.layout = layout;
    const perCell = (/** @type {unknown} */ text) =>
      typeof text === "string" && [...text].length === layout.solution.length ? [...text] : [];
    const letters = perCell(saved.letters);
    const marks = perCell(saved.marks);
    /** A square is replaced and never changed, so a copy of this list is a snapshot. @type {Square[]} */
    this.squares = layout.solution.map((answer, cell) => {
      // A letter that is in no entry has no clue, so it is given.
      if (layout.through[cell].length === 0) return { letter: answer, mark: Mark.none };
      return { letter: letters[cell] ?? BLANK, mark: marks[cell] ?? Mark.none };
    });
    this.pencil = saved.pencil === true;
    this.autocheck = saved.autocheck === true;
    this.helped = saved.helped === true || marks.some((mark) => mark !== Mark.none && mark !== Mark.pencil);
    this.gaveUp = saved.gaveUp === true;
  }

  /** @returns {Saved} */
  toSaved() {
    const { pencil, autocheck, helped, gaveUp } = this;
    const letters = this.squares.map(({ letter }) => letter).join("");
    const marks = this.squares.map(({ mark }) => mark).join("");
    return { letters, marks, pencil, autocheck, helped, gaveUp };
  }

  get solved() {
    return this.layout.cells.every((cell) => this.#isRight(cell));
  }

  get full() {
    return this.layout.cells.every((cell) => !this.isBlank(cell));
  }

  /** @param {number} cell */
  isBlank(cell) {
    return this.squares[cell].letter === BLANK;
  }

  /**
   * Whether a square still wants a letter. To the pen, a pencilled one does.
   * @param {Square} square
   */
  isOpen({ letter, mark }) {
    return letter === BLANK || (mark === Mark.pencil && !this.pencil);
  }

  /** @param {number} cell */
  isFixed(cell) {
    const { mark } = this.squares[cell];
    return mark === Mark.right || mark === Mark.revealed;
  }

  /**
   * @param {number} cell
   * @param {string} letter
   */
  write(cell, letter) {
    const old = this.squares[cell];
    // Typing a letter again inks it if it was in pencil, and otherwise keeps its mark.
    if (old.letter === letter && old.mark !== Mark.pencil) return;
    this.put(cell, { letter, mark: this.pencil ? Mark.pencil : Mark.none });
  }

  /** @param {number} cell */
  clear(cell) {
    this.put(cell, { letter: BLANK, mark: Mark.none });
  }

  /**
   * @param {number} cell
   * @param {Square} square
   */
  put(cell, square) {
    const old = this.squares[cell];
    if (this.isFixed(cell) || (old.letter === square.letter && old.mark === square.mark)) return;
    this.squares[cell] = square;
    if (this.autocheck && square.mark !== Mark.pencil) this.check([cell]);
  }

  /**
   * Marks the letters in some cells.
   * @param {number[]} cells
   * @returns {number[]} The cells whose letters are wrong.
   */
  check(cells) {
    const unsure = cells.filter((cell) => !this.isBlank(cell) && !this.isFixed(cell));
    for (const cell of unsure) {
      this.squares[cell] = { letter: this.squares[cell].letter, mark: this.#isRight(cell) ? Mark.right : Mark.wrong };
      this.helped = true;
    }
    return unsure.filter((cell) => !this.#isRight(cell));
  }

  /** @param {number[]} cells */
  reveal(cells) {
    for (const cell of cells.filter((cell) => !this.isFixed(cell))) {
      const mark = this.#isRight(cell) ? Mark.right : Mark.revealed;
      this.squares[cell] = { letter: this.layout.solution[cell], mark };
      this.helped = true;
    }
  }

  giveUp() {
    this.gaveUp = true;
    this.reveal(this.layout.cells);
  }

  toggleAutocheck() {
    this.autocheck = !this.autocheck;
    if (this.autocheck) this.check(this.layout.cells.filter((cell) => this.squares[cell].mark !== Mark.pencil));
  }

  /** @param {number} cell */
  #isRight(cell) {
    return this.squares[cell].letter === this.layout.solution[cell];
  }
}
