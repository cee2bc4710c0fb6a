// Puzzles for the tests, in the form in which packs hold them.
import { createHash } from "node:crypto";

/** Numbers a grid's entries. `clues` is by answer, and an entry that it lacks is clued by its place. */
export function crossword(id, grid, clues = {}) {
  const cells = grid.map((row) => [...row]);
  const letterAt = (row, column) => (cells[row]?.[column] ?? "#").replace("#", "");
  const puzzle = { id, kind: "crossword", difficulty: "easy", grid, across: [], down: [] };
  const steps = { across: [0, 1], down: [1, 0] };
  let number = 1;
  for (const [row, column] of cells.flatMap((line, row) => line.map((_, column) => [row, column]))) {
    let numbered = false;
    for (const [direction, [down, across]] of Object.entries(steps)) {
      let answer = "";
      for (let at = 0; letterAt(row + at * down, column + at * across); at += 1) {
        answer += letterAt(row + at * down, column + at * across);
      }
      if (answer.length < 2 || letterAt(row - down, column - across)) continue;
      puzzle[direction].push({
        number,
        answer,
        clue: answer in clues ? clues[answer] : `Row ${row}, column ${column}`,
      });
      numbered = true;
    }
    if (numbered) number += 1;
  }
  return puzzle;
}

/** A square grid of meaningless letters, with about as many entries as a real one, and no answer twice. */
export function largeCrossword(id, size, take = 0) {
  const isBlock = (row, column) => (column + 3 * row) % 7 === 5;
  const hashOf = (row, column) => createHash("sha256").update(`${take} ${row} ${column}`).digest()[0];
  const cell = (row, column) => (isBlock(row, column) ? "#" : String.fromCharCode(65 + (hashOf(row, column) % 26)));
  const places = [...Array(size).keys()];
  const puzzle = crossword(
    id,
    places.map((row) => places.map((column) => cell(row, column)).join("")),
  );
  const answers = [...puzzle.across, ...puzzle.down].map(({ answer }) => answer);
  return new Set(answers).size === answers.length ? puzzle : largeCrossword(id, size, take + 1);
}

export function ladder(...solution) {
  const ends = { start: solution[0], end: solution.at(-1), steps: solution.length - 1 };
  return { id: "ladder", kind: "ladder", difficulty: "medium", ...ends, solution, shortest_ladders: 1 };
}

export const MINI_GRID = ["SOOT#", "OHHI#", "SWAMI", "#OREO", "#WARN"];
export const MINI_ROWS = ["soot", "ohhi", "swami", "oreo", "warn"];
export const EMPTY_MINI = "....#/....#/...../#..../#....";
export const MINI = crossword("mini", MINI_GRID, { SOOT: "Chimney dust", OHHI: "Surprised greeting", OHWOW: "Gosh!" });

/** Wider than it is tall, with unchecked cells and a missing clue. */
export const LATTICE = crossword("mini", ["CAÑON", "A#O#E", "TRUST"], { TRUST: null });

export const LADDER = ladder("COLD", "CORD", "CARD", "WARD", "WARM");

/** CARD is left out, so only the printed solution has it. WOLD is rare. */
export const WORDS = "COLD\nCORD\nWARD\nWARM\nWORD\nWORM\nBOLD\nBOLT\nWOLD;10\n";

export const RECIPE = `timezone: Pacific/Auckland
puzzles:
  - {id: mini, kind: crossword, grids: "builtin:mini", dictionaries: words.txt, clues: clues.tsv}
  - {id: ladder, kind: ladder, letters: 4, steps: 4, dictionaries: words.txt}
`;
