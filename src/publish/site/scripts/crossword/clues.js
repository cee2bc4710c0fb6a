// Draws a crossword's clue bar and its lists of clues.
/* exported Clues */

/** A longer clue is set in smaller type in the clue bar. */
const LENGTHY_CLUE = 56;

class Clues {
  /** The entry in the clue bar. @type {Entry | undefined} */
  #current;
  #highlights = new Highlights((/** @type {Entry} */ entry) => this.buttons.get(entry));

  /**
   * @param {HTMLElement} root
   * @param {Entry[]} entries
   * @param {(entry: Entry) => void} onClue
   */
  constructor(root, entries, onClue) {
    this.bar = find(".current", root);
    /** @type {Map<Entry, HTMLElement>} */
    this.buttons = new Map();
    for (const direction of new Set(entries.map((entry) => entry.direction))) {
      const list = element("ol", { tabindex: "0", "aria-label": direction });
      for (const entry of entries.filter((each) => each.direction === direction)) {
        const number = element("b", {}, `${entry.number} `);
        const text = element("span", { dir: "auto", class: entry.clue ? "" : "missing" }, clueOf(entry));
        const clue = button({ class: "clue", tabindex: "-1" }, () => onClue(entry), number, text);
        this.buttons.set(entry, clue);
        list.append(element("li", {}, clue));
      }
      find(".clues", root).append(element("div", {}, element("h2", {}, direction), list));
    }
  }

  /**
   * @param {Cursor} cursor
   * @param {Entry[]} named The entries that the current clue names.
   * @param {Entry[]} theme
   */
  draw({ sheet, entry: current, crossing }, named, theme) {
    const filled = sheet.layout.entries.filter((entry) => !entry.cells.some((cell) => sheet.isBlank(cell)));
    this.#highlights.set("crossing", crossing ? [crossing] : []);
    this.#highlights.set("named", named);
    this.#highlights.set("theme", theme);
    this.#highlights.set("filled", filled);
    if (current !== this.#current) this.#drawCurrent(current);
  }

  /**
   * Scrolls each list, and nothing round it, to the cursor's clue.
   * @param {Cursor} cursor
   */
  follow({ layout, cell }) {
    for (const entry of layout.through[cell]) {
      const clue = this.buttons.get(entry);
      const list = clue?.closest("ol");
      if (!clue || !list) continue;
      const inner = clue.getBoundingClientRect();
      const outer = list.getBoundingClientRect();
      if (inner.top >= outer.top && inner.bottom <= outer.bottom) continue;
      const roomAbove = Math.max(0, outer.height - inner.height) / 3;
      list.scrollTop += inner.top - outer.top - roomAbove;
    }
  }

  /** @param {Entry} entry */
  #drawCurrent(entry) {
    if (this.#current) this.buttons.get(this.#current)?.removeAttribute("aria-current");
    this.buttons.get(entry)?.setAttribute("aria-current", "true");
    this.#current = entry;
    find("b", this.bar).textContent = `${entry.number}${entry.direction[0]} `;
    const text = find("span", this.bar);
    text.textContent = clueOf(entry);
    text.classList.toggle("lengthy", clueOf(entry).length > LENGTHY_CLUE);
  }
}
