// Draws a crossword's grid. A move touches only the squares whose look it changes.
/* exported Board */

class Board {
  /** What each square was last drawn from. @type {(Square | undefined)[]} */
  #drawn = [];
  #highlights = new Highlights((/** @type {number} */ cell) => this.squares[cell]);

  /**
   * @param {HTMLElement} grid
   * @param {Crossword} puzzle
   * @param {Layout} layout
   * @param {(cell: number) => void} onCell
   */
  constructor(grid, puzzle, layout, onCell) {
    this.layout = layout;
    this.numbers = new Map(layout.entries.map((entry) => [entry.cells[0], String(entry.number)]));
    this.circles = new Set(puzzle.circles);
    this.squares = layout.solution.map((_, cell) => this.#makeSquare(cell));
    for (const cell of layout.cells) this.squares[cell].onclick = () => onCell(cell);
    for (let start = 0; start < this.squares.length; start += layout.width) {
      grid.append(element("div", { role: "row" }, ...this.squares.slice(start, start + layout.width)));
    }
    grid.classList.toggle("freeform", puzzle.freeform === true);
  }

  /**
   * @param {Cursor} cursor
   * @param {Entry[]} named The entries that the current clue names.
   * @param {Entry[]} theme
   */
  draw({ sheet, entry, cell }, named, theme) {
    for (const [at, square] of sheet.squares.entries()) {
      if (square !== this.#drawn[at] && !this.layout.isBlock(at)) this.#drawSquare(at, square);
    }
    const cellsOf = (/** @type {Entry[]} */ entries) => entries.flatMap(({ cells }) => cells);
    this.#highlights.set("theme", cellsOf(theme));
    this.#highlights.set("named", cellsOf(named));
    this.#highlights.set("lit", entry.cells);
    this.#highlights.set("cursor", [cell]);
  }

  /** @param {number} cell */
  #makeSquare(cell) {
    if (this.layout.isBlock(cell))
      return element("div", { role: "cell", class: "square block", "aria-label": "Block" });
    const square = element("div", { role: "cell", class: this.circles.has(cell) ? "square circled" : "square" });
    const number = this.numbers.get(cell);
    if (number) square.append(element("small", {}, number));
    square.append(element("span"));
    return square;
  }

  /**
   * @param {number} cell
   * @param {Square} square
   */
  #drawSquare(cell, square) {
    const drawn = this.squares[cell];
    const label = [this.numbers.get(cell), this.circles.has(cell) && "circled", describeSquare(square)];
    drawn.setAttribute("aria-label", label.filter(Boolean).join(", "));
    drawn.dataset.mark = MARK_NAMES[square.mark] ?? "";
    find("span", drawn).textContent = square.letter.trim();
    this.#drawn[cell] = square;
  }
}
