// What surrounds any puzzle: the pack's tabs, the timer and its pause, the result, help and the last menu.
/* exported Frame */

class Frame {
  #parts = fromTemplate("pack");
  bar = find(".bar", this.#parts);
  curtain = find(".curtain", this.#parts);
  #timer = find(".timer", this.bar);

  /**
   * @param {Place} place
   * @param {Attempt} attempt
   * @param {View} view
   */
  constructor(place, attempt, view) {
    this.place = place;
    this.attempt = attempt;
    this.view = view;
    find(".own-tools", this.bar).append(...view.tools);
    find(".extras", this.bar).append(new Menu("More", () => this.#moreItems(), icon("more")).root);
    find(".help", this.bar).onclick = () => this.#explain();
    find("button", this.curtain).onclick = () => this.#pressTimer();
    this.#timer.onclick = () => this.#pressTimer();
    view.root.prepend(drawCredits(place));
    attempt.on("tick", () => this.#drawTimer());
    attempt.on("replace", () => this.#drawTimer());
    attempt.on("status", () => this.#drawStatus());
    attempt.on("finish", () => this.#showResult());
    this.#drawStatus();
  }

  /** Fits what depends on the size of things, once they are on the page. */
  settle() {
    const tabs = find(".tabs", this.bar);
    const tab = find("[aria-current=page]", tabs);
    tabs.scrollLeft = tab.offsetLeft - (tabs.clientWidth - tab.offsetWidth) / 2;
    this.view.settle();
    if (mayTakeFocus()) this.#focus();
  }

  #focus() {
    if (this.attempt.paused) find("button", this.curtain).focus({ preventScroll: true });
    else focusPuzzle();
  }

  /** @returns {MenuItem[]} */
  #moreItems() {
    const restart = () => {
      // Release 1 kept no results, so this one may not have been counted yet.
      if (!ONE_FILE) collectResults(this.place.calendar, this.place.puzzle.id);
      this.attempt.restart();
      focusPuzzle();
    };
    const ask = () => confirmThen("Start over?", "This clears the puzzle and its timer.", "Start over", restart);
    const statistics = { label: "Statistics", action: () => showStatistics(this.place.calendar) };
    return [
      ...(ONE_FILE ? [] : [statistics]),
      { label: "Settings", action: showSettings },
      { label: "Print", action: () => print() },
      { label: "Start over", action: ask },
    ];
  }

  #explain() {
    showDialog("How to play", fromTemplate(`${this.place.puzzle.kind}-help`), [closer("Got it")]);
  }

  #showResult() {
    showResult(this.place, this.attempt, this.view.summary());
  }

  #pressTimer() {
    if (isFinished(this.attempt.status)) return this.#showResult();
    this.attempt.setPaused(!this.attempt.paused);
    this.#focus();
  }

  #drawStatus() {
    const { status, paused, seconds } = this.attempt;
    this.view.root.dataset.status = status;
    this.view.root.classList.toggle("paused", paused);
    this.curtain.hidden = !paused;
    find(".figure", this.curtain).textContent = formatTime(seconds);
    find(".own-tools", this.bar).inert = paused;
    this.#drawEnding();
    this.#drawTimer();
    this.#drawTabs();
  }

  #drawEnding() {
    const { status } = this.attempt;
    if (!isFinished(status)) return this.view.sign.end();
    const words = element("p", {}, statusDot(status), describeEnding(this.attempt));
    const opener = button({ class: "pill strong" }, () => this.#showResult(), "Result");
    this.view.sign.end(words, opener);
  }

  #drawTimer() {
    const { status, paused, seconds } = this.attempt;
    const time = formatTime(seconds);
    let look = { state: "running", label: `Pause at ${time}` };
    if (isFinished(status)) look = { state: status, label: describeEnding(this.attempt) };
    else if (paused) look = { state: "stopped", label: `Resume at ${time}` };
    else if (status === "new") look = { state: "stopped", label: `Start at ${time}` };
    find("span", this.#timer).textContent = time;
    this.#timer.dataset.state = look.state;
    this.#timer.setAttribute("aria-label", look.label);
  }

  #drawTabs() {
    const { listing, pack, puzzle: current } = this.place;
    const tabs = pack.puzzles.map(({ id, fingerprint }) => {
      const label = puzzleLabel(id);
      const status = statusOf(listing.name, fingerprint);
      const attributes = {
        href: `#/${listing.name}/${id}`,
        "aria-label": status === "new" ? label : `${label}, ${STATUS_NAMES[status].toLowerCase()}`,
        "aria-current": id === current.id ? "page" : "false",
      };
      return element("a", attributes, statusDot(status), label);
    });
    find(".tabs", this.bar).replaceChildren(...tabs);
  }
}
