// The word ladder's view: turns keys and buttons into moves, and has each one saved and drawn.
/* exported LadderView */

/** The height that an embedded ladder asks for each row, in CSS pixels. */
const AMPLE_RUNG = 52;

/** @implements {View} */
class LadderView {
  root = find(".ladder", fromTemplate("ladder"));
  sign = new Sign(find(".sign", this.root));
  #climb = find(".climb", this.root);
  #undoer = button({ class: "tool worded" }, () => this.#undo(), "Undo");
  tools = [
    this.#undoer,
    button({ class: "tool worded" }, () => this.#play(() => this.game.takeHint()), "Hint"),
    button({ class: "tool worded" }, () => this.#offerToGiveUp(), "Give up"),
  ];

  /**
   * @param {Ladder} puzzle
   * @param {WordList} list
   * @param {Attempt} attempt
   * @param {AbortSignal} signal
   */
  constructor(puzzle, list, attempt, signal) {
    const words = new LadderWords(puzzle.solution, list);
    this.attempt = attempt;
    this.game = new LadderGame(words, attempt.saved);
    this.root.style.setProperty("--columns", String(this.game.length));
    find("h2", this.root).append(this.game.start, element("span", {}, " to "), this.game.end);
    find(".outcome", this.root).append(drawSolution(this.game));
    /** @type {Typist} */
    const typist = {
      type: (letter) => this.#edit(() => this.game.type(letter)),
      erase: () => this.#edit(() => this.game.erase()),
      enter: () => this.#submit(),
      press: (event) => this.#press(event),
    };
    this.typing = new Typing(new Alphabet(puzzle.letters + words.letters.join("")), typist, signal);
    this.root.prepend(this.typing.field);
    this.root.append(this.typing.keys);
    this.#climb.onclick = focusPuzzle;
    attempt.on("replace", () => {
      this.game = new LadderGame(words, attempt.saved);
      this.#draw();
      this.settle();
    });
    addEventListener("resize", () => this.settle(), { signal });
    this.#draw();
  }

  /** Scrolls the draft, or the last rung, to the middle of a ladder that does not fit. */
  settle() {
    const rung = this.#climb.querySelectorAll("li")[this.game.steps + (this.game.over ? 0 : 1)];
    this.#climb.scrollTop = rung.offsetTop - (this.#climb.clientHeight - rung.offsetHeight) / 2;
  }

  shortfall() {
    const free = find(".spare", this.root).clientHeight;
    return (this.game.par + 1) * AMPLE_RUNG - this.#climb.clientHeight - free;
  }

  summary() {
    return summariseLadder(this.game);
  }

  /** @param {() => void} move */
  #play(move) {
    if (this.game.over) return;
    move();
    this.#draw();
    this.attempt.play(this.game.toSaved(), this.game.over);
    this.settle();
    focusPuzzle();
  }

  /** @param {() => void} edit */
  #edit(edit) {
    this.#play(() => {
      edit();
      announce(this.game.draft.join(" ") || "Empty");
    });
  }

  #submit() {
    this.#play(() => {
      const word = this.game.draft.join("");
      this.game.submit();
      if (!this.game.refused) announce(`${word} is step ${this.game.rungs.indexOf(word)}.`);
    });
  }

  #undo() {
    this.#play(() => {
      this.game.undo();
      announce(`Back to ${this.game.last}.`);
    });
  }

  #offerToGiveUp() {
    confirmThen("Give up?", "This shows a solution.", "Show it", () => this.#play(() => this.game.giveUp()));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const undoing = historyStep(event) === -1;
    if (undoing) this.#undo();
    return undoing;
  }

  #draw() {
    const { game } = this;
    const hint = game.over ? undefined : game.standingHint;
    const rows = drawLadder(game, hint);
    find(".rungs", this.root).replaceChildren(...rows);
    this.root.style.setProperty("--rows", String(Math.max(rows.length, game.par + 1)));
    this.root.classList.toggle("over", game.over);
    this.root.classList.toggle("refused", game.refusal !== undefined);
    const score = game.steps > 0 ? counted(game.steps, "step") : "Change one letter at a time";
    find(".score", this.root).textContent = `${score} · Par ${game.par}`;
    const verdict = find(".verdict", this.root);
    const text = game.refusal ?? hint?.text ?? "";
    // A screen reader would say it again.
    if (verdict.textContent !== text) verdict.textContent = text;
    find(".outcome", this.root).hidden = !game.over;
    this.typing.field.setAttribute("aria-label", `The word after ${game.last}, on the way to ${game.end}`);
    for (const tool of this.tools) tool.disabled = game.over;
    this.#undoer.disabled ||= game.steps === 0 && game.draft.length === 0;
  }
}
