// A puzzle's title, byline and note.
/* exported drawCredits */

/** @param {Place} place */
function drawByline({ listing, pack, puzzle }) {
  const { difficulty, copyright } = puzzle;
  const author = puzzle.author ?? pack.author;
  const line = element("span", { class: "byline" }, difficulty[0].toUpperCase() + difficulty.slice(1));
  // An embedded puzzle has no masthead to name its day.
  if (EMBEDDED) line.prepend(`${packLabel(listing.name, "medium")} · `);
  if (author) line.append(" · By ", element("bdi", {}, author));
  if (copyright) line.append(" · ", element("bdi", {}, copyright));
  return line;
}

/** @param {Puzzle} puzzle */
function drawNote({ note }) {
  return note ? element("span", { class: "note", dir: "auto" }, note) : "";
}

/**
 * A small screen cuts them short, so they are a button that shows them whole.
 * @param {Place} place
 */
function drawCredits(place) {
  const { pack, puzzle } = place;
  const title = puzzle.title || puzzleLabel(puzzle.id);
  const showWhole = () => {
    const body = element("div", { class: "about" }, drawByline(place), drawNote(puzzle));
    showDialog(title, body, [closer("Back to the puzzle")]);
  };
  const line = element("span", { class: "line" }, element("b", { dir: "auto" }, title), " ", drawByline(place));
  const credits = button({ class: "credits" }, showWhole, line, " ", drawNote(puzzle));
  const named = [puzzle.title, puzzle.note, puzzle.copyright, puzzle.author, pack.author].some(Boolean);
  credits.classList.toggle("bare", !named && !EMBEDDED);
  return credits;
}
