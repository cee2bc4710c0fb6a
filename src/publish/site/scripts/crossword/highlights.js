// Gives classes to a changing few of many elements, and touches only those that gain or lose one.
/* exported Highlights */

/** @template Item */
class Highlights {
  /** The items that have each class. @type {Map<string, Set<Item>>} */
  #holders = new Map();

  /** @param {(item: Item) => Element | undefined} elementOf */
  constructor(elementOf) {
    this.elementOf = elementOf;
  }

  /**
   * @param {string} name
   * @param {Item[]} items All that are to have the class.
   */
  set(name, items) {
    const before = this.#holders.get(name) ?? new Set();
    const after = new Set(items);
    for (const item of before) if (!after.has(item)) this.elementOf(item)?.classList.remove(name);
    for (const item of after) if (!before.has(item)) this.elementOf(item)?.classList.add(name);
    this.#holders.set(name, after);
  }
}
