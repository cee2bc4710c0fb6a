// A line in a puzzle that stays for as long as it is true: a warning, or how the puzzle ended.
/* exported Sign */

class Sign {
  #warning = element("p", { class: "warning", role: "status" });
  #ending = element("div", { class: "ending" });

  /** @param {HTMLElement} root */
  constructor(root) {
    root.append(this.#warning, this.#ending);
  }

  /** @param {string} text Empty for none. */
  warn(text) {
    if (this.#warning.textContent !== text) this.#warning.textContent = text;
  }

  /** @param {Node[]} contents */
  end(...contents) {
    this.#ending.replaceChildren(...contents);
  }
}
