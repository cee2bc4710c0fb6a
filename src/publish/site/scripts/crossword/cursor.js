// The cursor: where the next letter goes. It is always on a cell of its entry, and it leaves a word only
// when the reader asks it to, by a key or by the setting `moveOn`.
//
// | State   | Means                            | A letter                        | Backspace                 |
// |---------|----------------------------------|---------------------------------|---------------------------|
// | placed  | The reader put it here           | Begins a run                    | Clears here, or goes back |
// | typing  | A run of letters is under way    | Adds to the run                 | Takes back the run's last |
// | ended   | The run has filled the word      | Respells it, or replaces a last | Takes back the run's last |
// | movedOn | As `ended`, but on the next clue | Begins a run                    | Takes back the run's last |
//
// Every other move leads to `placed`. A run that begins on an open square skips the filled ones, if
// `skipFilled` is set; any other run goes square by square.
//
// Some solvers type only the missing letters, and some the whole word. The first reading is taken until
// a letter is left over. If the run then spells the word from its start, it is respelled that way.
/* exported Cursor */

class Cursor {
  /** @type {CursorState} */
  #state = { name: "placed" };

  /**
   * @param {Sheet} sheet
   * @param {Saved} saved
   */
  constructor(sheet, saved) {
    this.sheet = sheet;
    this.layout = sheet.layout;
    this.entry = this.layout.entries[Number(saved.entry)] ?? this.layout.entries[0];
    this.cell = this.entry.cells.find((cell) => cell === saved.cursor) ?? this.entry.cells[0];
  }

  /** @returns {Saved} */
  toSaved() {
    return { entry: this.layout.entries.indexOf(this.entry), cursor: this.cell };
  }

  /** The other entry through the cursor, which an unchecked cell lacks. */
  get crossing() {
    return this.layout.through[this.cell].find((entry) => entry !== this.entry);
  }

  /**
   * Goes to a cell, in the given direction if it can.
   * @param {number} cell One that is in an entry.
   * @param {Direction} direction
   */
  select(cell, direction = this.entry.direction) {
    const entries = this.layout.through[cell];
    this.entry = entries.find((entry) => entry.direction === direction) ?? entries[0];
    this.cell = cell;
    this.#state = { name: "placed" };
  }

  /** @param {Entry} entry */
  selectEntry(entry) {
    this.select(this.#firstOpen(entry.cells) ?? entry.cells[0], entry.direction);
  }

  turn() {
    this.select(this.cell, this.crossing?.direction);
  }

  /**
   * Goes to the next or previous entry, round the end of the list.
   * @param {1 | -1} step
   * @param {boolean} unfinished Whether to pass over full entries while there are others.
   */
  stepEntry(step, unfinished) {
    const { entries } = this.layout;
    const from = entries.indexOf(this.entry) + entries.length;
    const order = entries.map((_, distance) => entries[(from + step * (distance + 1)) % entries.length]);
    const wanted = order.find((entry) => !unfinished || this.#firstOpen(entry.cells) !== undefined);
    this.selectEntry(wanted ?? order[0]);
  }

  /**
   * An arrow key: turns if it points across the entry, and otherwise moves, jumping over blocks.
   * @param {Direction} direction
   * @param {1 | -1} step
   */
  arrow(direction, step) {
    if (this.crossing?.direction === direction) return this.turn();
    const { layout } = this;
    const lineOf = (/** @type {number} */ cell) =>
      direction === "Across" ? layout.rowOf(cell) : layout.columnOf(cell);
    const line = layout.cells.filter((cell) => lineOf(cell) === lineOf(this.cell));
    this.select(line[line.indexOf(this.cell) + step] ?? this.cell, direction);
  }

  /** Goes to the word's next open square, if it has one. */
  passFilled() {
    this.select(this.#firstOpen([...this.#ahead(), ...this.entry.cells]) ?? this.cell);
  }

  /** @param {string} letter */
  type(letter) {
    const state = this.#state;
    const run = state.name === "typing" || state.name === "ended" ? state.run : this.#beginRun(letter);
    if (state.name === "ended") {
      const letters = [...run.strokes.map((stroke) => stroke.letter), letter];
      if (this.#spellsWord(run, letters)) return this.#respell(run, letters);
      run.strokes.pop();
    }
    this.sheet.write(this.cell, letter);
    run.strokes.push({ cell: this.cell, letter });
    this.#advance(run);
  }

  /** Backspace. It never erases in another word than the one that was being typed. */
  erase() {
    if (this.#state.name !== "placed") return this.#takeBack(this.#state.run);
    const blank = this.sheet.isBlank(this.cell);
    if (!blank && !this.sheet.isFixed(this.cell)) return this.sheet.clear(this.cell);
    const behind = this.entry.cells.findLast((cell) => cell < this.cell);
    if (behind !== undefined) {
      this.select(behind);
      if (blank) this.sheet.clear(behind);
      return;
    }
    const previous = this.layout.entries[this.layout.entries.indexOf(this.entry) - 1];
    if (previous) this.select(Math.max(...previous.cells), previous.direction);
  }

  /** Delete. */
  clear() {
    this.select(this.cell);
    this.sheet.clear(this.cell);
  }

  /**
   * @param {string} letter Its first.
   * @returns {Run}
   */
  #beginRun(letter) {
    const { sheet, entry } = this;
    // Another letter than a fixed square's own can only be meant for a later square.
    if (sheet.isFixed(this.cell) && sheet.squares[this.cell].letter !== letter) {
      this.cell = this.#ahead().find((cell) => !sheet.isFixed(cell)) ?? this.cell;
    }
    return {
      entry,
      before: entry.cells.map((cell) => sheet.squares[cell]),
      fromFirstOpen: this.cell === this.#firstOpen(entry.cells),
      skips: setting("skipFilled") && sheet.isOpen(sheet.squares[this.cell]),
      strokes: [],
    };
  }

  /** @param {Run} run */
  #advance(run) {
    const ahead = this.#ahead();
    const next = (run.skips ? this.#firstOpen(ahead) : ahead.at(0)) ?? this.#firstOpen(this.entry.cells);
    if (next !== undefined) {
      this.cell = next;
      this.#state = { name: "typing", run };
    } else if (setting("moveOn") && !this.sheet.full && !this.#seemsUnfinished(run)) {
      this.stepEntry(1, true);
      this.#state = { name: "movedOn", run };
    } else {
      this.#state = { name: "ended", run };
    }
  }

  /** @param {Run} run */
  #takeBack(run) {
    const cell = run.strokes.pop()?.cell ?? this.cell;
    this.select(cell, run.entry.direction);
    this.sheet.clear(cell);
    if (run.strokes.length > 0) this.#state = { name: "typing", run };
  }

  /**
   * Whether letters, laid from the word's first square, agree with all that it held before the run.
   * @param {Run} run
   * @param {string[]} letters
   */
  #spellsWord({ before, fromFirstOpen }, letters) {
    if (!fromFirstOpen || letters.length > before.length) return false;
    return letters.every((letter, at) => this.sheet.isOpen(before[at]) || before[at].letter === letter);
  }

  /**
   * Whether a run has repeated a letter that it skipped, and so may be the start of the whole word.
   * @param {Run} run
   */
  #seemsUnfinished(run) {
    const letters = run.strokes.map(({ letter }) => letter);
    const displaced = run.strokes.some(({ cell }, at) => cell !== run.entry.cells[at]);
    return displaced && this.#spellsWord(run, letters);
  }

  /**
   * @param {Run} run
   * @param {string[]} letters
   */
  #respell(run, letters) {
    const { cells } = run.entry;
    for (const [at, cell] of cells.entries()) this.sheet.put(cell, run.before[at]);
    const strokes = letters.map((letter, at) => ({ cell: cells[at], letter }));
    for (const { cell, letter } of strokes) this.sheet.write(cell, letter);
    this.cell = cells[letters.length - 1];
    this.#advance({ ...run, skips: false, strokes });
  }

  #ahead() {
    return this.entry.cells.filter((cell) => cell > this.cell);
  }

  /** @param {number[]} cells */
  #firstOpen(cells) {
    return cells.find((cell) => this.sheet.isOpen(this.sheet.squares[cell]));
  }
}
