// The crossword's view: turns keys, clicks and menu choices into moves.
/* exported CrosswordView */

class CrosswordView {
  /**
   * @param {Crossword} puzzle
   * @param {Table} table
   */
  constructor(puzzle, table) {
    this.table = table;
    this.root = find(".crossword", fromTemplate("crossword"));
    const game = (this.game = new CrosswordGame(puzzle, table.saved));
    const onCell = (/** @type {number} */ cell) =>
      this.#point(() => (cell === game.cursor ? game.turn() : game.select(cell)));
    const onClue = (/** @type {Entry} */ entry) => {
      this.#showList(false);
      this.#point(() => game.selectEntry(entry));
    };
    this.board = new CrosswordBoard(this.root, game, onCell, onClue);
    /** @type {Typist} */
    const typist = {
      type: (letter) => this.#play(() => game.type(letter)),
      erase: () => this.#play(() => game.erase()),
    };
    this.typing = new Typing(new Alphabet(puzzle.letters), typist, table.signal);
    this.typing.field.addEventListener("keydown", (event) => this.#press(event));
    this.root.prepend(this.typing.field);
    this.root.append(this.typing.keys);

    for (const part of [".grid", ".clue-bar"]) {
      find(part, this.root).addEventListener("mousedown", (event) => event.preventDefault());
    }
    find(".previous", this.root).onclick = () => this.#point(() => game.stepEntry(-1, false));
    find(".next", this.root).onclick = () => this.#point(() => game.stepEntry(1, false));
    find(".current", this.root).onclick = () => this.#point(() => game.turn());
    const toggleList = () => this.#showList(!this.root.classList.contains("listing"));
    this.lister = button(
      { class: "tool lister", "aria-label": "Clue list", "aria-pressed": "false" },
      toggleList,
      icon("list"),
    );
    table.tools.append(this.lister, ...this.#menus());
    this.#draw();
  }

  focus() {
    this.board.follow();
    this.typing.focus();
  }

  #draw() {
    this.board.draw();
    this.typing.field.setAttribute("aria-label", this.board.describeEntry());
  }

  /** @param {() => void} move */
  #play(move) {
    const { game } = this;
    const { solved, full } = game;
    move();
    this.table.played(game.toSaved(), game.solved);
    this.#draw();
    this.board.follow();
    announce(this.board.describeMove());
    if (game.solved && !solved) this.#congratulate();
    else if (game.full && !full) toast("The grid is full, but at least one letter is wrong.");
  }

  /**
   * A move by mouse, finger or menu, after which the keyboard carries on.
   * @param {() => void} move
   */
  #point(move) {
    this.typing.focus();
    this.#play(move);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const { game } = this;
    const step = event.shiftKey ? -1 : 1;
    if (event.key === "Escape") return find(".menu .tool", this.table.tools).focus();
    // Beyond the first and the last clue, Tab leaves the grid as it leaves any field.
    if (event.key === "Tab" && !game.entries[game.entries.indexOf(game.entry) + step]) return;
    /** @type {Record<string, (() => void) | undefined>} */
    const moves = {
      ArrowLeft: () => game.arrow("Across", -1),
      ArrowRight: () => game.arrow("Across", 1),
      ArrowUp: () => game.arrow("Down", -1),
      ArrowDown: () => game.arrow("Down", 1),
      Home: () => game.select(game.entry.cells[0]),
      End: () => game.select(Math.max(...game.entry.cells)),
      Tab: () => game.stepEntry(step, false),
      Enter: () => game.stepEntry(step, true),
      Delete: () => game.clear(),
      " ": () => game.turn(),
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    this.#play(move);
  }

  /**
   * On a narrow screen, swaps the grid and the clue lists.
   * @param {boolean} shown
   */
  #showList(shown) {
    this.root.classList.toggle("listing", shown);
    this.lister.setAttribute("aria-pressed", String(shown));
    this.board.follow();
  }

  #menus() {
    const { game } = this;
    const check = (/** @type {number[]} */ cells) =>
      this.#point(() => {
        const { filled, wrong } = game.check(cells);
        if (filled === 0) toast("Nothing to check yet.");
        else toast(wrong ? `${counted(wrong, "wrong letter")}.` : "No mistakes.");
      });
    const reveal = (/** @type {number[]} */ cells) => this.#point(() => game.reveal(cells));
    return [
      menu("Check", {
        Letter: () => check([game.cursor]),
        Word: () => check(game.entry.cells),
        Puzzle: () => check(game.cells),
      }),
      menu("Reveal", {
        Letter: () => reveal([game.cursor]),
        Word: () => reveal(game.entry.cells),
        Puzzle: () =>
          confirmThen("Reveal the puzzle?", "This fills in every answer.", "Reveal", () => reveal(game.cells)),
      }),
    ];
  }

  #congratulate() {
    const revealed = this.game.marks.filter((mark) => mark === Mark.revealed).length;
    const time = element("p", { class: "figure" }, this.table.time());
    const help = element(
      "p",
      {},
      revealed ? `With ${counted(revealed, "letter")} revealed.` : "With nothing revealed.",
    );
    const stay = element("button", { class: "pill" }, "See the grid");
    showDialog(revealed ? "Complete" : "Solved!", element("div", {}, time, help), [stay, this.table.onward()]);
  }
}
