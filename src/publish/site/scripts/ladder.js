// The word ladder's view: the rungs so far, the word being typed, and the result.
/* exported LadderView */

/**
 * One row of tiles.
 * @param {string} kind
 * @param {string} label What a screen reader says for it.
 * @param {string[]} letters
 * @param {number[]} marked The places to highlight.
 */
function drawRung(kind, label, letters, marked = []) {
  const tiles = letters.map((letter, place) =>
    element("span", { class: marked.includes(place) ? "marked" : "" }, letter),
  );
  const row = element("div", { class: "tiles", "aria-hidden": "true" }, ...tiles);
  return element("li", { class: `rung ${kind}` }, element("span", { class: "unseen" }, label), row);
}

/**
 * Rows for a run of words, with each changed letter highlighted.
 * @param {string[]} words
 * @param {string} end
 */
function drawRungs(words, end) {
  return words.map((word, at) =>
    drawRung(at === 0 || word === end ? "given" : "made", word, [...word], changedPlaces(words[at - 1] ?? word, word)),
  );
}

class LadderView {
  /** @type {string[]} */
  #draft = [];
  /** The place that a first hint pointed to. @type {number[]} */
  #hinted = [];

  /**
   * @param {Ladder} puzzle
   * @param {WordList} list
   * @param {Table} table
   */
  constructor(puzzle, list, table) {
    this.table = table;
    this.root = find(".ladder", fromTemplate("ladder"));
    const game = (this.game = new LadderGame(puzzle, list, table.saved));
    this.root.style.setProperty("--columns", String(game.length));
    find("h2", this.root).append(game.start, element("span", {}, " to "), game.end);
    /** @type {Typist} */
    const typist = {
      type: (letter) => this.#edit([...this.#draft, letter].slice(0, game.length)),
      erase: () => this.#edit(this.#draft.slice(0, -1)),
      enter: () => this.#submit(),
    };
    this.typing = new Typing(new Alphabet(puzzle.letters + game.letters.join("")), typist, table.signal);
    this.root.prepend(this.typing.field);
    this.root.append(this.typing.keys);
    find(".climb", this.root).onclick = () => this.typing.focus();

    const giveUp = () => this.#play(() => void (game.gaveUp = true));
    this.undoer = button({ class: "tool" }, () => this.#undo(), "Undo");
    this.tools = [
      this.undoer,
      button({ class: "tool" }, () => this.#hint(), "Hint"),
      button({ class: "tool" }, () => confirmThen("Give up?", "This shows a solution.", "Show it", giveUp), "Give up"),
    ];
    table.tools.append(...this.tools);
    this.#draw();
  }

  focus() {
    this.root.querySelector(".draft")?.scrollIntoView({ block: "nearest" });
    this.typing.focus();
  }

  /** @param {() => string | undefined} move Returns what to tell the player. */
  #play(move) {
    if (this.game.over) return;
    const verdict = find(".verdict", this.root);
    verdict.classList.remove("refusal");
    verdict.replaceChildren(move() ?? "");
    this.table.played(this.game.toSaved(), this.game.over);
    this.#draw();
    this.focus();
    if (this.game.over) find(".outcome h3", this.root).focus();
  }

  /** @param {string[]} draft */
  #edit(draft) {
    this.#play(() => {
      this.#draft = draft;
      announce(draft.join(" ") || "Empty");
      return undefined;
    });
  }

  #submit() {
    this.#play(() => {
      const word = this.#draft.join("");
      const fault = this.game.climb(word);
      if (fault) {
        find(".verdict", this.root).classList.add("refusal");
        return fault;
      }
      [this.#draft, this.#hinted] = [[], []];
      announce(`${word} is step ${this.game.rungs.indexOf(word)}.`);
      return undefined;
    });
  }

  #undo() {
    this.#play(() => {
      this.game.undo();
      [this.#draft, this.#hinted] = [[], []];
      return `Back to ${this.game.last}.`;
    });
  }

  /** First says which letter to change, and then gives the word. */
  #hint() {
    this.#play(() => {
      const { game } = this;
      const word = game.hint();
      if (this.#draft.join("") !== word) game.hints += 1;
      if (game.rungs.includes(word)) return `The shortest way is back through ${word}. Try Undo.`;
      if (this.#hinted.length > 0) {
        this.#draft = [...word];
        return `Try ${word}.`;
      }
      this.#hinted = changedPlaces(game.last, word);
      return `Change letter ${this.#hinted[0] + 1}, the ${[...game.last][this.#hinted[0]]} of ${game.last}.`;
    });
  }

  #draw() {
    const { game } = this;
    const rows = drawRungs(game.rungs, game.end);
    if (!game.over) {
      const padded = (/** @type {string[]} */ letters) =>
        Array.from({ length: game.length }, (_, at) => letters[at] ?? "");
      const draft = drawRung("draft", `Your next word: ${this.#draft.join(" ")}`, padded(this.#draft), this.#hinted);
      draft.querySelectorAll(".tiles span")[this.#draft.length]?.classList.add("caret");
      rows.push(draft);
      while (rows.length < game.par) rows.push(drawRung("empty", "Empty", padded([])));
    }
    if (game.last !== game.end) rows.push(drawRung("given", `Goal: ${game.end}`, [...game.end]));
    find(".rungs", this.root).replaceChildren(...rows);
    this.root.style.setProperty("--rows", String(Math.max(rows.length, game.par + 1)));
    this.root.classList.toggle("over", game.over);
    find(".score", this.root).textContent = game.steps
      ? `${counted(game.steps, "step")} · Par ${game.par}`
      : `Change one letter at a time · Par ${game.par}`;
    this.typing.field.setAttribute("aria-label", `The word after ${game.last}, on the way to ${game.end}`);
    for (const tool of this.tools) tool.disabled = game.over || (tool === this.undoer && game.steps === 0);
    if (game.over) this.#drawOutcome();
  }

  #drawOutcome() {
    const { game } = this;
    const over = game.steps - game.par;
    const standing = over === 0 ? "Solved at par!" : `Solved, ${Math.abs(over)} ${over > 0 ? "over" : "under"} par`;
    const effort = `${counted(game.steps, "step")} in ${this.table.time()}, with ${game.hints ? counted(game.hints, "hint") : "no hints"}. `;
    const words = game.solution.map((word) => element("li", {}, word));
    const outcome = find(".outcome", this.root);
    outcome.hidden = false;
    outcome.replaceChildren(
      element("h3", { tabindex: "-1" }, game.gaveUp ? "Here is one way" : standing),
      element("p", {}, `${game.gaveUp ? "" : effort}Par is ${game.par}:`),
      element("ol", { class: "solution", "aria-label": "Solution" }, ...words),
      this.table.onward(),
    );
  }
}
