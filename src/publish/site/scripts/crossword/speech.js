// A crossword in words, for screen readers.
/* exported MARK_NAMES, clueOf, entryName, describeSquare, describeEntry, describeMove */

/** @type {Record<string, string | undefined>} */
const MARK_NAMES = {
  [Mark.pencil]: "pencil",
  [Mark.wrong]: "wrong",
  [Mark.right]: "right",
  [Mark.revealed]: "revealed",
};

/** @param {Entry} entry */
function clueOf({ clue }) {
  return clue || "(No clue)";
}

/** @param {Entry} entry */
function entryName({ number, direction }) {
  return `${number} ${direction}`;
}

/** @param {Square} square */
function describeSquare({ letter, mark }) {
  if (letter === BLANK) return "blank";
  return MARK_NAMES[mark] ? `${letter}, ${MARK_NAMES[mark]}` : letter;
}

/** @param {Entry} entry */
function describeEntry(entry) {
  return `${entryName(entry)}: ${clueOf(entry)}, ${counted(entry.cells.length, "letter")}`;
}

/**
 * The cursor's place, after the clue and its letters so far if the entry has changed.
 * @param {Cursor} cursor
 * @param {Entry} left The entry before the move.
 */
function describeMove({ entry, cell, sheet }, left) {
  const place = `Letter ${entry.cells.indexOf(cell) + 1}, ${describeSquare(sheet.squares[cell])}.`;
  if (entry === left) return place;
  const squares = entry.cells.map((each) => sheet.squares[each]);
  const begun = squares.some(({ letter }) => letter !== BLANK);
  const pattern = begun ? `: ${squares.map(describeSquare).join(", ")}` : "";
  return `${describeEntry(entry)}${pattern}. ${place}`;
}
