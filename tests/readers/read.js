// Prints, as JSON, what xd-crossword-tools finds in the .xd or .puz file that it is given.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { argv, stdout } from "node:process";

const { puzToXD, xdToJSON } = createRequire(import.meta.url)("xd-crossword-tools");

const path = argv[2];
const xd = path.endsWith(".puz") ? puzToXD(readFileSync(path)) : readFileSync(path, "utf8");
const { meta, tiles, clues, report, notes, design } = xdToJSON(xd, true);

const letters = (cells) => cells.map((tile) => (tile.type === "blank" ? "#" : tile.letter)).join("");
const entry = (clue) => ({
  number: clue.number,
  answer: clue.answer,
  cells: letters(clue.tiles),
  clue: clue.body,
  markup: clue.display.map(([kind]) => kind).filter((kind) => kind !== "text"),
});

const isCircle = (style) => design.styles[style]?.background === "circle";
const circlesIn = (styles, row) => styles.flatMap((style, column) => (isCircle(style) ? [[row, column]] : []));

stdout.write(
  JSON.stringify({
    errors: report.errors,
    meta,
    note: notes,
    circles: design?.positions.flatMap(circlesIn) ?? [],
    grid: tiles.map(letters),
    across: clues.across.map(entry),
    down: clues.down.map(entry),
  }),
);
