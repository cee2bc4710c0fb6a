// Draws a crossword's grid, clue bar and clue lists, and puts what they show into words.
/* exported CrosswordBoard */

const BLOCK = "#";
/** A longer clue needs smaller type to fit a phone's clue bar. */
const LENGTHY_CLUE = 56;
const NO_CLUE = "(No clue)";

/** @type {Record<string, string | undefined>} */
const MARK_NAMES = { [Mark.wrong]: "wrong", [Mark.right]: "right", [Mark.revealed]: "revealed" };

class CrosswordBoard {
  /** The entry that screen readers last heard. @type {Entry | undefined} */
  #spokenEntry;

  /**
   * @param {HTMLElement} root
   * @param {CrosswordGame} game
   * @param {(cell: number) => void} onCell
   * @param {(entry: Entry) => void} onClue
   */
  constructor(root, game, onCell, onClue) {
    this.root = root;
    this.game = game;
    root.style.setProperty("--columns", String(game.width));
    root.style.setProperty("--rows", String(game.height));
    this.numbers = new Map(game.entries.map((entry) => [entry.cells[0], String(entry.number)]));
    this.squares = game.solution.map((letter, cell) => {
      const square = element("div", { role: "cell", class: "square" });
      if (letter === BLOCK) square.classList.add("block");
      square.append(element("small", {}, this.numbers.get(cell) ?? ""), element("span"));
      square.addEventListener("click", () => onCell(cell));
      return square;
    });
    for (let start = 0; start < this.squares.length; start += game.width) {
      find(".grid", root).append(element("div", { role: "row" }, ...this.squares.slice(start, start + game.width)));
    }
    this.clues = game.entries.map((entry) => {
      const text = element("span", { dir: "auto", class: entry.clue ? "" : "missing" }, entry.clue || NO_CLUE);
      return button({ class: "clue", tabindex: "-1" }, () => onClue(entry), element("b", {}, `${entry.number} `), text);
    });
    for (const direction of new Set(game.entries.map((entry) => entry.direction))) {
      const clues = this.clues.filter((_, at) => game.entries[at].direction === direction);
      const list = element(
        "ol",
        { tabindex: "0", "aria-label": direction },
        ...clues.map((clue) => element("li", {}, clue)),
      );
      find(".clues", root).append(element("div", {}, element("h2", {}, direction), list));
    }
  }

  draw() {
    const { game } = this;
    this.root.classList.toggle("solved", game.solved);
    this.squares.forEach((square, cell) => {
      square.classList.toggle("cursor", cell === game.cursor);
      square.classList.toggle("lit", game.through[cell].includes(game.entry));
      const number = this.numbers.get(cell);
      const label = game.solution[cell] === BLOCK ? "Block" : (number ? `${number}, ` : "") + this.describeCell(cell);
      if (square.getAttribute("aria-label") === label) return;
      square.setAttribute("aria-label", label);
      square.dataset.mark = MARK_NAMES[game.marks[cell]] ?? "";
      find("span", square).textContent = game.letters[cell].replace(BLOCK, "").trim();
    });
    game.entries.forEach((entry, at) => {
      this.clues[at].setAttribute("aria-current", String(entry === game.entry));
      this.clues[at].classList.toggle("crossing", entry === game.crossing);
      this.clues[at].classList.toggle("filled", game.firstBlank(entry) === undefined);
    });
    find(".current b", this.root).textContent = `${game.entry.number}${game.entry.direction[0]} `;
    const clue = find(".current span", this.root);
    clue.textContent = game.entry.clue || NO_CLUE;
    clue.classList.toggle("lengthy", clue.textContent.length > LENGTHY_CLUE);
  }

  /** Scrolls the cursor's two clues into view, and the cursor too in a grid that does not fit. */
  follow() {
    for (const entry of this.game.through[this.game.cursor]) {
      const clue = this.clues[this.game.entries.indexOf(entry)];
      const list = clue.closest("ol");
      if (!list) continue;
      const [inner, outer] = [clue.getBoundingClientRect(), list.getBoundingClientRect()];
      if (inner.top < outer.top || inner.bottom > outer.bottom) {
        list.scrollTop += inner.top - outer.top - Math.max(0, outer.height - inner.height) / 3;
      }
    }
    this.squares[this.game.cursor].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} cell */
  describeCell(cell) {
    const [letter, mark] = [this.game.letters[cell], MARK_NAMES[this.game.marks[cell]]];
    return letter === BLANK ? "blank" : letter + (mark ? `, ${mark}` : "");
  }

  describeEntry() {
    const { number, direction, clue, cells } = this.game.entry;
    return `${number} ${direction}: ${clue || NO_CLUE}, ${counted(cells.length, "letter")}`;
  }

  /** The cursor's place, after the clue and its letters so far if the entry has changed. */
  describeMove() {
    const { entry, cursor } = this.game;
    const place = `Letter ${entry.cells.indexOf(cursor) + 1}, ${this.describeCell(cursor)}.`;
    if (entry === this.#spokenEntry) return place;
    this.#spokenEntry = entry;
    const begun = entry.cells.some((cell) => this.game.letters[cell] !== BLANK);
    const pattern = begun ? `: ${entry.cells.map((cell) => this.describeCell(cell)).join(", ")}` : "";
    return `${this.describeEntry()}${pattern}. ${place}`;
  }
}
