// A word ladder being climbed: its rules and its hints. It knows nothing of the page.
/* exported LadderGame, changedPlaces */

/**
 * Where two words of one length differ.
 * @param {string} from
 * @param {string} to
 */
function changedPlaces(from, to) {
  const letters = [...to];
  return [...from].flatMap((letter, place) => (letter === letters[place] ? [] : [place]));
}

class LadderGame {
  /**
   * @param {Ladder} puzzle
   * @param {WordList} list
   * @param {Saved} saved
   */
  constructor(puzzle, list, saved) {
    this.solution = puzzle.solution;
    this.start = this.solution[0];
    this.par = this.solution.length - 1;
    this.end = this.solution[this.par];
    this.length = [...this.start].length;
    /** Each accepted word, with how unwilling a hint is to use it. @type {Map<string, number>} */
    this.words = new Map();
    for (const word of list.rare.split(" ")) this.words.set(word, 100);
    for (const word of list.familiar.split(" ")) this.words.set(word, 1);
    for (const word of this.solution) this.words.set(word, 0);
    this.words.delete("");
    this.letters = [...new Set([...this.words.keys()].join(""))];

    this.rungs = [this.start];
    // A rung that was once accepted stays, even if the word list has since lost it.
    for (const word of Array.isArray(saved.rungs) ? saved.rungs.slice(1) : []) {
      if (typeof word !== "string" || this.#faultOfShape(word)) break;
      this.rungs.push(word);
    }
    this.hints = Number(saved.hints) || 0;
    this.gaveUp = saved.gaveUp === true;
  }

  /** @returns {Saved} */
  toSaved() {
    return { rungs: this.rungs, hints: this.hints, gaveUp: this.gaveUp };
  }

  get last() {
    return this.rungs[this.rungs.length - 1];
  }

  get steps() {
    return this.rungs.length - 1;
  }

  get over() {
    return this.gaveUp || this.last === this.end;
  }

  /**
   * Adds a rung, and the end word too once it is a step away.
   * @param {string} word
   * @returns {string | undefined} Why the move is illegal.
   */
  climb(word) {
    const fault = this.#faultOfShape(word) ?? (this.words.has(word) ? undefined : `${word} is not in the word list.`);
    if (fault) return fault;
    this.rungs.push(word);
    if (changedPlaces(word, this.end).length === 1) this.rungs.push(this.end);
    return undefined;
  }

  undo() {
    if (this.steps > 0) this.rungs.pop();
  }

  /**
   * The next word on a shortest way to the end, by the most familiar words. It is an earlier rung
   * where going back is the shortest way.
   */
  hint() {
    const seen = new Set([this.end]);
    /** The words at one distance from the end, with the cost of their cheapest way there. */
    let layer = new Map([[this.end, 0]]);
    while (layer.size > 0) {
      const cheapestFirst = [...layer].sort((a, b) => a[1] - b[1]);
      const next = cheapestFirst.find(([word]) => changedPlaces(word, this.last).length === 1);
      if (next) return next[0];
      layer = new Map();
      for (const [word, cost] of cheapestFirst) {
        for (const neighbour of this.#neighbours(word).filter((other) => !seen.has(other))) {
          seen.add(neighbour);
          layer.set(neighbour, cost + (this.rungs.includes(neighbour) ? 1000 : (this.words.get(neighbour) ?? 0)));
        }
      }
    }
    return this.rungs[this.steps - 1];
  }

  /** @param {string} word */
  #neighbours(word) {
    const letters = [...word];
    const variants = letters.flatMap((_, place) => this.letters.map((letter) => letters.with(place, letter).join("")));
    return variants.filter((variant) => this.words.has(variant));
  }

  /** @param {string} word */
  #faultOfShape(word) {
    if ([...word].length !== this.length) return `Each word has ${counted(this.length, "letter")}.`;
    const changed = changedPlaces(this.last, word).length;
    if (changed === 0) return `Change one letter of ${this.last}.`;
    if (changed > 1) return `${word} changes ${changed} letters of ${this.last}. Change only one.`;
    if (this.rungs.includes(word)) return `${word} is already in your ladder.`;
    return undefined;
  }
}
