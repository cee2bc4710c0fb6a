// One reader's attempt at one puzzle: its saved record and its clock.
//
// The clock runs exactly while the puzzle is started, unfinished, not paused and in sight. The record is
// written on a move and on leaving, never on a tick, so two windows don't write over each other.
/* exported Attempt */

/**
 * Its events:
 * - `tick`: the time has changed.
 * - `status`: the status or the pause has changed.
 * - `finish`: a move in this window has ended the puzzle.
 * - `replace`: the record was replaced, by another window or by starting over.
 */
class Attempt extends EventTarget {
  #key;
  #calendar;
  #signal;
  #timer = new Timer(() => this.#tell("tick"));

  /**
   * @param {Place} place
   * @param {AbortSignal} signal Stops it for good.
   */
  constructor({ calendar, listing, puzzle }, signal) {
    super();
    this.#key = progressKey(listing.name, puzzle.fingerprint);
    this.#calendar = calendar;
    this.#signal = signal;
    this.saved = readSaved(this.#key);
    this.#setTimer(secondsIn(this.saved));
    addEventListener("storage", ({ key }) => (key === this.#key || key === null) && this.#readAgain(), { signal });
    addEventListener("pagehide", () => this.#keepTime(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.#readAgain(), { signal });
    document.addEventListener("visibilitychange", () => this.#keepTime(), { signal });
    signal.addEventListener("abort", () => this.#keepTime());
  }

  get status() {
    return statusOfSaved(this.saved);
  }

  get paused() {
    return this.status === "started" && this.saved.paused === true;
  }

  get seconds() {
    return this.#timer.seconds;
  }

  /**
   * @param {"tick" | "status" | "finish" | "replace"} type
   * @param {() => void} listener
   */
  on(type, listener) {
    this.addEventListener(type, listener);
  }

  /**
   * Saves a move. The first one starts the clock.
   * @param {Saved} state
   * @param {boolean} finished
   */
  play(state, finished) {
    const before = this.status;
    const begun = before === "new" ? this.#calendar.today() : this.saved.begun;
    this.#write({ ...state, finished, begun });
    if (this.status === before) return;
    this.#tell("status");
    if (finished) this.#tell("finish");
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (this.status === "new") return this.play({}, false);
    this.#write({ ...this.saved, paused });
    this.#tell("status");
  }

  restart() {
    writeSaved(this.#key, {});
    this.#readAgain();
  }

  /** @param {Saved} saved */
  #write(saved) {
    const { seconds } = this;
    this.saved = { ...saved, seconds };
    this.#setTimer(seconds);
    writeSaved(this.#key, this.saved);
  }

  #readAgain() {
    this.saved = readSaved(this.#key);
    this.#setTimer(secondsIn(this.saved));
    this.#tell("replace");
    this.#tell("status");
  }

  /** Saves the time alone, in the record as it now stands. */
  #keepTime() {
    const { seconds } = this;
    const stored = readSaved(this.#key);
    if (statusOfSaved(stored) === "started" && seconds > secondsIn(stored)) {
      writeSaved(this.#key, { ...stored, seconds });
    }
    this.#setTimer(seconds);
  }

  /** @param {number} seconds */
  #setTimer(seconds) {
    const inSight = !document.hidden && !this.#signal.aborted;
    this.#timer.set(seconds, this.status === "started" && !this.paused && inSight);
  }

  /** @param {string} type */
  #tell(type) {
    this.dispatchEvent(new Event(type));
  }
}
