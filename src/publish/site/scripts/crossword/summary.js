// What a finished crossword's result says.
/* exported summariseCrossword */

/** A wider grid does not fit a line of a message. */
const WIDEST_SHARED_GRID = 9;

/**
 * The grid's shape, with the revealed squares in yellow.
 * @param {Sheet} sheet
 */
function pictureOfGrid({ layout, squares }) {
  if (layout.width > WIDEST_SHARED_GRID) return "";
  const rows = Array.from({ length: layout.height }, () => "");
  for (const [cell, { mark }] of squares.entries()) {
    const tile = mark === Mark.revealed ? "🟨" : "🟩";
    rows[layout.rowOf(cell)] += layout.isBlock(cell) ? "⬛" : tile;
  }
  return rows.join("\n");
}

/** @param {Entry[]} theme */
function drawTheme(theme) {
  const items = theme.map((entry) => element("li", {}, element("span", {}, entryName(entry)), entry.theme ?? ""));
  return element("div", { class: "theme-entries" }, element("h3", {}, "The theme"), element("ol", {}, ...items));
}

/**
 * @param {Sheet} sheet
 * @returns {Summary}
 */
function summariseCrossword(sheet) {
  const revealed = sheet.squares.filter(({ mark }) => mark === Mark.revealed).length;
  const theme = sheet.layout.entries.filter((entry) => entry.theme);
  let effort = sheet.helped ? "With checking" : "With no help";
  if (revealed > 0) effort = `With ${counted(revealed, "letter")} revealed`;
  return { effort, picture: pictureOfGrid(sheet), answers: theme.length > 0 ? drawTheme(theme) : "" };
}
