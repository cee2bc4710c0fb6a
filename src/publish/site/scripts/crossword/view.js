// The crossword's view: turns keys, clicks and menu choices into moves, and has each one saved and drawn.
/* exported CrosswordView */

/** A grid of at most this many columns leaves room for its clues in an article's column. */
const MINI_COLUMNS = 7;

/** @implements {View} */
class CrosswordView {
  root = find(".crossword", fromTemplate("crossword"));
  sign = new Sign(find(".sign", this.root));

  /**
   * @param {Crossword} puzzle
   * @param {Attempt} attempt
   * @param {AbortSignal} signal
   */
  constructor(puzzle, attempt, signal) {
    this.attempt = attempt;
    this.layout = new Layout(puzzle);
    this.edits = this.#restore();
    this.root.style.setProperty("--columns", String(this.layout.width));
    this.root.style.setProperty("--rows", String(this.layout.height));
    this.root.classList.toggle("mini", this.layout.width <= MINI_COLUMNS);
    this.board = new Board(find(".grid", this.root), puzzle, this.layout, (cell) => this.#tap(cell));
    this.clues = new Clues(this.root, this.layout.entries, (entry) => this.play(() => this.cursor.selectEntry(entry)));
    this.stage = new Stage(find(".stage", this.root), this.layout, () => this.#follow(), signal);
    /** @type {Typist} */
    const typist = {
      type: (letter) => this.#edit(() => this.cursor.type(letter)),
      erase: () => this.#edit(() => this.cursor.erase()),
      press: (event) => this.#press(event),
    };
    this.typing = new Typing(new Alphabet(puzzle.letters), typist, signal);
    this.root.prepend(this.typing.field);
    this.root.append(this.typing.keys);
    this.toolbar = new CrosswordTools(this);
    this.tools = this.toolbar.buttons;
    this.#listenToClueBar();
    attempt.on("replace", () => {
      this.edits = this.#restore();
      this.#draw();
      this.#follow();
    });
    this.#draw();
  }

  /** @returns {Cursor} */
  get cursor() {
    return this.edits.cursor;
  }

  /** @returns {Sheet} */
  get sheet() {
    return this.edits.sheet;
  }

  settle() {
    this.stage.fit();
  }

  shortfall() {
    return this.stage.shortfall();
  }

  summary() {
    return summariseCrossword(this.sheet);
  }

  /**
   * Makes a move, and brings its square into view.
   * @param {() => void} move
   */
  play(move) {
    this.showList(false);
    this.#make(move);
    this.#follow();
  }

  /** @param {1 | -1} step */
  travel(step) {
    if (!this.sheet.solved) this.play(() => this.edits.travel(step));
  }

  /**
   * On a narrow screen, swaps the grid and the clue lists.
   * @param {boolean} shown
   */
  showList(shown) {
    if (this.root.classList.contains("listing") === shown) return;
    this.root.classList.toggle("listing", shown);
    this.toolbar.lister.setAttribute("aria-pressed", String(shown));
    this.clues.follow(this.cursor);
  }

  #restore() {
    const { saved } = this.attempt;
    return new Edits(new Cursor(new Sheet(this.layout, saved), saved));
  }

  #listenToClueBar() {
    find(".previous", this.root).onclick = () => this.play(() => this.cursor.stepEntry(-1, false));
    find(".next", this.root).onclick = () => this.play(() => this.cursor.stepEntry(1, false));
    find(".current", this.root).onclick = () => this.play(() => this.cursor.turn());
    // A phone would put its keyboard away if the field lost the focus.
    for (const part of [".grid", ".clue-bar"]) {
      find(part, this.root).addEventListener("mousedown", (event) => event.preventDefault());
    }
  }

  /** @param {() => void} move */
  #make(move) {
    const left = this.cursor.entry;
    clearToast();
    move();
    this.#draw();
    announce(describeMove(this.cursor, left));
    this.attempt.play({ ...this.sheet.toSaved(), ...this.cursor.toSaved() }, this.sheet.solved);
  }

  /** @param {() => void} edit */
  #edit(edit) {
    if (!this.sheet.solved) this.play(() => this.edits.make(edit));
  }

  /**
   * The grid stays under the finger, so that a second tap finds the same square.
   * @param {number} cell
   */
  #tap(cell) {
    focusPuzzle();
    this.#make(() => (cell === this.cursor.cell ? this.cursor.turn() : this.cursor.select(cell)));
    this.clues.follow(this.cursor);
    this.stage.show(cell, cell, 0);
  }

  #follow() {
    this.clues.follow(this.cursor);
    this.stage.follow(this.cursor);
  }

  #draw() {
    const { cursor, sheet, layout } = this;
    const { solved } = sheet;
    const named = layout.namedBy(cursor.entry);
    const theme = solved ? layout.entries.filter((entry) => entry.theme) : [];
    this.root.classList.toggle("over", solved);
    this.board.draw(cursor, named, theme);
    this.clues.draw(cursor, named, theme);
    this.toolbar.draw();
    this.sign.warn(sheet.full && !solved ? "The grid is full, but at least one letter is wrong." : "");
    this.typing.field.setAttribute("aria-label", describeEntry(cursor.entry));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const step = historyStep(event);
    const move = moveOfKey(event, this.cursor);
    if (step) this.travel(step);
    else if (move) this.play(move);
    else if (event.key === "Delete") this.#edit(() => this.cursor.clear());
    else if (event.key === ".") this.toolbar.togglePencil();
    else if (event.key === "Escape") this.toolbar.focus();
    else return false;
    return true;
  }
}

/**
 * The move of the cursor that a key asks for, if any.
 * @param {KeyboardEvent} event
 * @param {Cursor} cursor
 */
function moveOfKey({ key, shiftKey, ctrlKey, metaKey, altKey }, cursor) {
  if (ctrlKey || metaKey || altKey) return undefined;
  const step = shiftKey ? -1 : 1;
  const { entries } = cursor.layout;
  // Beyond the first and the last clue, Tab leaves the grid as it leaves any field.
  if (key === "Tab" && !entries[entries.indexOf(cursor.entry) + step]) return undefined;
  /** @type {Record<string, (() => void) | undefined>} */
  const moves = {
    ArrowLeft: () => cursor.arrow("Across", -1),
    ArrowRight: () => cursor.arrow("Across", 1),
    ArrowUp: () => cursor.arrow("Down", -1),
    ArrowDown: () => cursor.arrow("Down", 1),
    Home: () => cursor.select(cursor.entry.cells[0]),
    End: () => cursor.select(Math.max(...cursor.entry.cells)),
    Tab: () => cursor.stepEntry(step, false),
    Enter: () => cursor.stepEntry(step, true),
    " ": () => cursor.turn(),
  };
  return moves[key];
}
