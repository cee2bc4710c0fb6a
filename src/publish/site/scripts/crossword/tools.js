// A crossword's own buttons: the clue list, zoom, pencil, undo, Check and Reveal.
/* exported CrosswordTools */

/**
 * @param {string} name Its icon's, and its class.
 * @param {string} label
 * @param {() => void} action
 */
function iconTool(name, label, action) {
  return button({ class: `tool ${name}`, "aria-label": label, title: label }, action, icon(name));
}

class CrosswordTools {
  #pencil = iconTool("pencil", "Pencil", () => this.togglePencil());
  #undo = iconTool("undo", "Undo", () => this.game.travel(-1));
  #check = new Menu("Check", () => this.#checks());
  #reveal = new Menu("Reveal", () => this.#reveals());
  lister = iconTool("list", "Clue list", () => this.game.showList(this.lister.getAttribute("aria-pressed") !== "true"));

  /** @param {CrosswordInPlay} game */
  constructor(game) {
    this.game = game;
    this.lister.setAttribute("aria-pressed", "false");
    /** @type {HTMLElement[]} */
    this.buttons = [this.lister, game.stage.zoomer, this.#pencil, this.#undo, this.#check.root, this.#reveal.root];
  }

  draw() {
    const { solved, pencil } = this.game.sheet;
    this.#pencil.setAttribute("aria-pressed", String(pencil));
    this.#undo.disabled = solved || !this.game.edits.canUndo;
    for (const tool of [this.#pencil, this.#check.opener, this.#reveal.opener]) tool.disabled = solved;
  }

  /** Takes the keyboard out of the grid. */
  focus() {
    (this.game.sheet.solved ? find(".timer") : this.#check.opener).focus();
  }

  togglePencil() {
    const { sheet } = this.game;
    if (sheet.solved) return;
    this.game.play(() => (sheet.pencil = !sheet.pencil));
    announce(sheet.pencil ? "Pencil" : "Pen");
  }

  /** @returns {MenuItem[]} */
  #checks() {
    const { sheet, cursor } = this.game;
    const { entry, cell } = cursor;
    return [
      { label: "Letter", name: "Check letter", action: () => this.#checkCells([cell]) },
      { label: "Word", name: "Check word", detail: entryName(entry), action: () => this.#checkCells(entry.cells) },
      { label: "Puzzle", name: "Check puzzle", action: () => this.#checkCells(sheet.layout.cells) },
      {
        label: "Autocheck",
        checked: sheet.autocheck,
        action: () => this.#play(() => this.game.sheet.toggleAutocheck()),
      },
    ];
  }

  /** @returns {MenuItem[]} */
  #reveals() {
    const { entry, cell } = this.game.cursor;
    const giveUp = () => this.#play(() => this.game.sheet.giveUp());
    const ask = () =>
      confirmThen("Reveal the puzzle?", "This fills in every answer, and counts as giving up.", "Reveal", giveUp);
    return [
      { label: "Letter", name: "Reveal letter", action: () => this.#revealCells([cell]) },
      { label: "Word", name: "Reveal word", detail: entryName(entry), action: () => this.#revealCells(entry.cells) },
      { label: "Puzzle", name: "Reveal puzzle", action: ask },
    ];
  }

  /**
   * Marks the cells, and takes the cursor to a mistake.
   * @param {number[]} cells
   */
  #checkCells(cells) {
    const { sheet, cursor } = this.game;
    if (cells.every((cell) => sheet.isBlank(cell))) return toast("Nothing to check yet.");
    this.#play(() => {
      const wrong = sheet.check(cells);
      if (wrong.length > 0) cursor.select(wrong.includes(cursor.cell) ? cursor.cell : wrong[0]);
      toast(wrong.length > 0 ? `${counted(wrong.length, "wrong letter")}.` : "No mistakes.");
    });
  }

  /** @param {number[]} cells */
  #revealCells(cells) {
    this.#play(() => {
      this.game.sheet.reveal(cells);
      this.game.cursor.passFilled();
    });
  }

  /**
   * Another window may have finished the puzzle since the menu opened.
   * @param {() => void} move
   */
  #play(move) {
    if (!this.game.sheet.solved) this.game.play(move);
  }
}
