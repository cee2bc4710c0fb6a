// What surrounds any puzzle: the pack's tabs, the timer, saving, starting over and help.
/* exported Frame, puzzleLabel */

/** @param {Puzzle} puzzle */
function puzzleLabel({ id }) {
  return id[0].toUpperCase() + id.slice(1).replace(/[-_]+/g, " ");
}

/** @implements {Table} */
class Frame {
  /**
   * @param {string} name The pack's.
   * @param {Pack} pack
   * @param {Crossword | Ladder} puzzle
   * @param {AbortSignal} signal
   * @param {() => void} reopen Draws the puzzle anew from what is saved.
   */
  constructor(name, pack, puzzle, signal, reopen) {
    this.name = name;
    this.pack = pack;
    this.puzzle = puzzle;
    this.signal = signal;
    this.key = progressKey(name, puzzle.fingerprint);
    this.saved = readSaved(this.key);
    this.root = find(".bar", fromTemplate("pack"));
    this.tools = find(".own-tools", this.root);
    this.timer = new Timer(this.saved.seconds, () => this.#save(), signal);
    this.pauser = /** @type {HTMLButtonElement} */ (find(".timer", this.root));
    this.pauser.onclick = () => this.#pause();
    const restart = () => {
      writeSaved(this.key, null);
      reopen();
    };
    find(".restart", this.root).onclick = () =>
      confirmThen("Start over?", "This clears the puzzle and its timer.", "Start over", restart);
    find(".help", this.root).onclick = () => this.#explain();
    // Another window has played this puzzle, and its progress must not be overwritten.
    addEventListener("storage", ({ key }) => key === this.key && reopen(), { signal });
    this.#drawTabs();
    this.#drawTimer();
  }

  /**
   * @param {Saved} state
   * @param {boolean} finished
   */
  played(state, finished) {
    const statusChanged = this.saved.finished !== finished;
    this.saved = { ...state, finished };
    if (finished) this.timer.stop();
    else this.timer.start();
    this.#save();
    if (statusChanged) this.#drawTabs();
  }

  time() {
    return this.timer.toString();
  }

  onward() {
    const next = this.pack.puzzles.find(
      (other) => other !== this.puzzle && statusOf(this.name, other.fingerprint) !== "finished",
    );
    const href = next ? `#/${this.name}/${next.id}` : "#/archive";
    return element("a", { class: "pill strong", href }, next ? `Next: ${puzzleLabel(next)}` : "More puzzles");
  }

  /** The line of small print under the puzzle. */
  byline() {
    const { difficulty } = this.puzzle;
    const line = element("p", { class: "byline" }, difficulty[0].toUpperCase() + difficulty.slice(1));
    if (this.pack.author) line.append(" · By ", element("bdi", {}, this.pack.author));
    return line;
  }

  #save() {
    writeSaved(this.key, { ...this.saved, seconds: this.timer.seconds });
    this.#drawTimer();
  }

  #explain() {
    const help = fromTemplate(`${this.puzzle.kind}-help`);
    // A phone has no room for the byline under the puzzle.
    help.append(this.byline());
    showDialog("How to play", help, [element("button", { class: "pill strong" }, "Got it")]);
  }

  #pause() {
    const wasRunning = this.timer.running;
    this.timer.stop();
    const time = element("p", { class: "figure" }, this.time());
    const dialog = showDialog("Paused", time, [element("button", { class: "pill strong" }, "Resume")]);
    dialog.classList.add("curtain");
    dialog.addEventListener("close", () => {
      if (wasRunning) this.timer.start();
      find(".field").focus({ preventScroll: true });
    });
  }

  #drawTimer() {
    const finished = this.saved.finished === true;
    find("span", this.pauser).textContent = this.time();
    this.pauser.disabled = finished;
    this.pauser.setAttribute("aria-label", `${finished ? "Finished in" : "Pause at"} ${this.time()}`);
  }

  #drawTabs() {
    const tabs = this.pack.puzzles.map((puzzle) => {
      const [label, status] = [puzzleLabel(puzzle), statusOf(this.name, puzzle.fingerprint)];
      const attributes = {
        href: `#/${this.name}/${puzzle.id}`,
        "aria-label": status === "new" ? label : `${label}, ${status}`,
        "aria-current": puzzle === this.puzzle ? "page" : "false",
      };
      return element("a", attributes, statusDot(status), label);
    });
    find(".tabs", this.root).replaceChildren(...tabs);
  }
}
