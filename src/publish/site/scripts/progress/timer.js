// A stopwatch.
/* exported Timer, formatTime */

/**
 * `4:07` or `1:04:07`.
 * @param {number} total In seconds.
 */
function formatTime(total) {
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  const hours = Math.floor(total / 3600);
  const minutes = Math.floor(total / 60) % 60;
  const seconds = padded(Math.floor(total) % 60);
  return hours ? `${hours}:${padded(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}

class Timer {
  /** Milliseconds before the present run. */
  #banked = 0;
  /** When the present run began. @type {number | undefined} */
  #since;
  #timeout = 0;

  /** @param {() => void} onTick Called at each whole second. */
  constructor(onTick) {
    this.onTick = onTick;
  }

  get seconds() {
    return Math.round(this.#milliseconds()) / 1000;
  }

  /**
   * @param {number} seconds
   * @param {boolean} running
   */
  set(seconds, running) {
    clearTimeout(this.#timeout);
    this.#banked = seconds * 1000;
    this.#since = running ? performance.now() : undefined;
    if (running) this.#awaitTick();
  }

  #milliseconds() {
    return this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  #awaitTick() {
    const tick = () => {
      this.#awaitTick();
      this.onTick();
    };
    this.#timeout = setTimeout(tick, 1000 - (Math.round(this.#milliseconds()) % 1000));
  }
}
