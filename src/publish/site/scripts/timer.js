// A puzzle's clock. It runs from the first move, and only while the page is in sight.
/* exported Timer */

class Timer {
  #interval = 0;
  #lastRead = 0;

  /**
   * @param {unknown} seconds As saved.
   * @param {() => void} onTick
   * @param {AbortSignal} signal Stops it for good.
   */
  constructor(seconds, onTick, signal) {
    this.seconds = typeof seconds === "number" && seconds > 0 ? seconds : 0;
    this.onTick = onTick;
    this.signal = signal;
    let interrupted = false;
    const followVisibility = () => {
      if (document.hidden) {
        interrupted = this.running;
        this.stop();
      } else if (interrupted) this.start();
    };
    document.addEventListener("visibilitychange", followVisibility, { signal });
    signal.addEventListener("abort", () => this.stop());
  }

  get running() {
    return this.#interval !== 0;
  }

  start() {
    if (this.running || this.signal.aborted) return;
    this.#lastRead = performance.now();
    this.#interval = setInterval(() => {
      const elapsed = Math.round((performance.now() - this.#lastRead) / 1000);
      this.#lastRead += elapsed * 1000;
      this.seconds += elapsed;
      this.onTick();
    }, 1000);
  }

  stop() {
    clearInterval(this.#interval);
    this.#interval = 0;
  }

  /** `4:07` or `1:04:07`. */
  toString() {
    const [hours, minutes, seconds] = [this.seconds / 3600, (this.seconds / 60) % 60, this.seconds % 60].map(
      Math.floor,
    );
    const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
    return hours ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
  }
}
