// What never changes in a crossword: its cells, its entries, and the entries that a clue names.
/* exported Layout */

const BLOCK = "#";
/** As in "17-Across", "17-, 25- and 48-Across" and "1 or 5 down". */
const NAMED_ENTRIES = /\b\d+(?:[-‑–]?(?:,? (?:and|or|&) |, ?| ?\/ ?)\d+)*[-‑– ]?(across|down)\b/gi;
/** As in "See 17", where only one entry has that number. */
const NAMED_NUMBER = /^see (\d+)(?: \([\d,-]+\))?$/i;
const NAMED_STARS = /\b(starred|asterisked) (clue|answer|entr)/i;

class Layout {
  /** @param {Crossword} puzzle */
  constructor(puzzle) {
    this.entries = puzzle.entries;
    this.solution = [...puzzle.grid.join("")];
    this.height = puzzle.grid.length;
    this.width = this.solution.length / this.height;
    /** The one or two entries through each cell. @type {Entry[][]} */
    this.through = this.solution.map(() => []);
    for (const entry of this.entries) for (const cell of entry.cells) this.through[cell].push(entry);
    /** The cells that the reader fills. */
    this.cells = [...this.solution.keys()].filter((cell) => this.through[cell].length > 0);
  }

  /** @param {number} cell */
  rowOf(cell) {
    return Math.floor(cell / this.width);
  }

  /** @param {number} cell */
  columnOf(cell) {
    return cell % this.width;
  }

  /** @param {number} cell */
  isBlock(cell) {
    return this.solution[cell] === BLOCK;
  }

  /**
   * The other entries that an entry's clue names.
   * @param {Entry} entry
   */
  namedBy(entry) {
    const clue = entry.clue ?? "";
    const named = [];
    for (const [phrase, direction] of clue.matchAll(NAMED_ENTRIES)) {
      const numbers = phrase.match(/\d+/g)?.map(Number) ?? [];
      const going = this.entries.filter((other) => other.direction.toLowerCase() === direction.toLowerCase());
      named.push(...going.filter((other) => numbers.includes(other.number)));
    }
    const number = Number(NAMED_NUMBER.exec(clue)?.[1]);
    const numbered = this.entries.filter((other) => other.number === number);
    if (numbered.length === 1) named.push(...numbered);
    if (NAMED_STARS.test(clue)) named.push(...this.entries.filter((other) => other.clue?.startsWith("*")));
    return named.filter((other) => other !== entry);
  }
}
