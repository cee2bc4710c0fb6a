// Small puzzles for the tests, in the form in which packs hold them.

/** Entries are written `[number, answer, clue]`. */
export function crossword(id, grid, across, down) {
  const entries = (list) => list.map(([number, answer, clue = null]) => ({ number, answer, clue }));
  return { id, kind: "crossword", difficulty: "easy", grid, across: entries(across), down: entries(down) };
}

export function ladder(...solution) {
  const ends = { start: solution[0], end: solution.at(-1), steps: solution.length - 1 };
  return { id: "ladder", kind: "ladder", difficulty: "medium", ...ends, solution, shortest_ladders: 1 };
}

export const MINI = crossword(
  "mini",
  ["##HAM", "#LIMA", "RAMEN", "ICON#", "GEM##"],
  [
    [1, "HAM", "Radio hobbyist"],
    [4, "LIMA", "Kind of bean"],
    [5, "RAMEN", "Noodle soup"],
    [6, "ICON", "Desktop image"],
    [7, "GEM", "Ruby, for one"],
  ],
  [
    [1, "HIMOM", "Shout to a TV camera"],
    [2, "AMEN", "Last word of grace"],
    [3, "MAN", "Chess piece"],
    [4, "LACE", "Veil trim"],
    [5, "RIG", "Oil platform"],
  ],
);

/** Wider than it is tall, with unchecked cells and a missing clue. */
export const LATTICE = crossword(
  "mini",
  ["CAÑON", "A#O#E", "TRUST"],
  [
    [1, "CAÑON", "Gorge, in Spain"],
    [4, "TRUST"],
  ],
  [
    [1, "CAT", "Mouser"],
    [2, "ÑOU", "Middle"],
    [3, "NET", "Court divider"],
  ],
);

export const LADDER = ladder("COLD", "CORD", "CARD", "WARD", "WARM");

/** CARD is left out, so only the printed solution has it. WOLD is rare. */
export const WORDS = "COLD\nCORD\nWARD\nWARM\nWORD\nWORM\nBOLD\nBOLT\nWOLD;10\n";

export const RECIPE = `timezone: Pacific/Auckland
puzzles:
  - {id: mini, kind: crossword, grids: "builtin:mini", dictionaries: words.txt, clues: clues.tsv}
  - {id: ladder, kind: ladder, letters: 4, steps: 4, dictionaries: words.txt}
`;
