// Which entries are selected. They are known by their places, so a selection outlasts a refill.

export class Selection {
  /** @type {Entry[]} */
  #entries = [];
  #place = "";
  /**
   * Those that are selected besides the current one.
   * @type {Set<string>}
   */
  #others = new Set();
  /** It was dragged out in the grid, so none of its entries counts as named. */
  isRegion = false;

  /** @param {Entry[]} entries */
  update(entries) {
    this.#entries = entries;
    this.#place = this.current?.place ?? "";
  }

  /** @returns {Entry | undefined} */
  get current() {
    return this.#entries.find(({ place }) => place === this.#place) ?? this.#entries[0];
  }

  get all() {
    return this.#entries.filter(({ place }) => place === this.#place || this.#others.has(place));
  }

  /**
   * @param {Entry | undefined} entry
   * @param {boolean} adds Whether what was selected stays so.
   */
  choose(entry, adds = false) {
    if (!entry) return;
    this.#others = new Set(adds ? this.all.map(({ place }) => place) : []);
    this.#place = entry.place;
    this.isRegion = false;
  }

  /**
   * @param {number} step
   * @param {boolean} adds
   */
  move(step, adds) {
    const index = this.#entries.findIndex(({ place }) => place === this.#place);
    this.choose(this.#entries.at((index + step) % this.#entries.length), adds);
  }

  /**
   * Goes through the entries that cross `base`, one a call.
   * @param {Entry} base
   * @param {number} step
   * @param {boolean} adds
   */
  cross(base, step, adds) {
    const crossings = base.cells.flatMap((cell) => this.#through(cell).filter(({ place }) => place !== base.place));
    const index = crossings.findIndex(({ place }) => place === this.#place);
    this.choose(crossings.at(index < 0 ? Math.min(step, 0) : (index + step) % crossings.length), adds);
  }

  /**
   * Goes on to the next entry that is `wanted`.
   * @param {(entry: Entry) => boolean} wanted
   */
  seek(wanted) {
    const index = this.#entries.findIndex(({ place }) => place === this.#place);
    this.choose(this.#entries.slice(index + 1).find(wanted) ?? this.#entries.find(wanted));
  }

  /**
   * Takes a square's entry in the current direction or, if that is the current one, the other.
   * @param {number} cell
   * @param {boolean} adds
   */
  tap(cell, adds) {
    const others = this.#through(cell).filter(({ place }) => place !== this.#place);
    this.choose(others.find(({ direction }) => direction === this.current?.direction) ?? others[0], adds);
  }

  /**
   * Takes the entries that lie mostly in a region, but for those that a refill spares unless they are named.
   * @param {Set<number>} region
   */
  enclose(region) {
    const isInside = (/** @type {Entry} */ { cells, isTheme, isGiven, isEdited }) =>
      !isTheme && !isGiven && !isEdited && cells.filter((cell) => region.has(cell)).length * 2 > cells.length;
    const inside = this.#entries.filter(isInside).reverse();
    inside.forEach((entry, index) => this.choose(entry, index > 0));
    this.isRegion ||= inside.length > 1;
  }

  /** @param {number} cell */
  #through(cell) {
    return this.#entries.filter(({ cells }) => cells.includes(cell));
  }
}
