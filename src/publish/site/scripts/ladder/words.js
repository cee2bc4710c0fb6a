// The words of a ladder: those that it accepts, and the way onward through those that everyone knows.
/* exported LadderWords, changedPlaces */

/**
 * Where two words of one length differ.
 * @param {string} from
 * @param {string} to
 */
function changedPlaces(from, to) {
  const letters = [...to];
  return [...from].flatMap((letter, place) => (letter === letters[place] ? [] : [place]));
}

class LadderWords {
  /**
   * @param {string[]} solution
   * @param {WordList} list
   */
  constructor(solution, list) {
    const split = (/** @type {string} */ words) => words.split(" ").filter(Boolean);
    this.solution = solution;
    /** The only words that a hint uses. */
    this.familiar = new Set([...solution, ...split(list.familiar)]);
    this.accepted = new Set([...this.familiar, ...split(list.rare)]);
    this.letters = [...new Set([...this.accepted].join(""))];
  }

  /**
   * The word to go to next. It is an earlier rung where going back, at a step for each undo, is the
   * shortest way to the end.
   * @param {string[]} rungs
   */
  advise(rungs) {
    const distances = this.#distancesToEnd(rungs);
    const last = rungs.length - 1;
    let best = { word: rungs[0], cost: Infinity };
    for (let at = last; at >= 0; at -= 1) {
      for (const next of this.#solutionFirst(this.#neighbours(rungs[at]))) {
        const cost = last - at + (distances.get(next) ?? Infinity);
        if (cost < best.cost) best = { word: at === last ? next : rungs[at], cost };
      }
    }
    return best.word;
  }

  /**
   * A breadth-first search from the end.
   * @param {string[]} used Words that the way cannot pass through.
   */
  #distancesToEnd(used) {
    const distances = new Map([[this.solution[this.solution.length - 1], 0]]);
    // A map's iterator reaches the entries that are added on the way.
    for (const [word, distance] of distances) {
      for (const neighbour of this.#neighbours(word)) {
        if (!distances.has(neighbour) && !used.includes(neighbour)) distances.set(neighbour, distance + 1);
      }
    }
    return distances;
  }

  /** @param {string[]} words */
  #solutionFirst(words) {
    return new Set([...this.solution.filter((word) => words.includes(word)), ...words]);
  }

  /** @param {string} word */
  #neighbours(word) {
    const letters = [...word];
    const variants = letters.flatMap((_, place) => this.letters.map((letter) => letters.with(place, letter).join("")));
    return variants.filter((variant) => variant !== word && this.familiar.has(variant));
  }
}
