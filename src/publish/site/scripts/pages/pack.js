// The page of one puzzle.
/* exported showPack */

/** The day of the first puzzle that this page showed, which a bookmark or a reload may have left behind. */
let arrivalDay = "";

/**
 * @param {Crossword | Ladder} puzzle
 * @returns {Promise<(attempt: Attempt, signal: AbortSignal) => View>}
 */
async function loadView(puzzle) {
  if (puzzle.kind === "crossword") return (attempt, signal) => new CrosswordView(puzzle, attempt, signal);
  const list = /** @type {WordList} */ (await loadData(puzzle.words));
  return (attempt, signal) => new LadderView(puzzle, list, attempt, signal);
}

/**
 * Once a puzzle is begun, the address names it, so that midnight cannot take it away. Until then a plain
 * address stays plain, for a bookmark.
 * @param {Place} place
 * @param {Attempt} attempt
 */
function pinAddress({ listing, puzzle }, attempt) {
  const pin = () => rememberInHistory({}, `#/${listing.name}/${puzzle.id}`);
  if (attempt.status === "started") pin();
  attempt.on("status", pin);
}

/**
 * A reader who arrived at this day, or had it while it was the latest, hears of a later one. One who
 * came by the archive knows.
 * @param {Place} place
 * @param {AbortSignal} signal
 */
function watchForNews(place, signal) {
  const { calendar, listing } = place;
  arrivalDay ||= listing.name;
  if (calendar.front()?.name === listing.name) rememberInHistory({ wasFront: true });
  if (history.state?.wasFront || listing.name === arrivalDay) showNews(place);
  const onNewPack = () => {
    showDay(place);
    showNews(place);
  };
  watchCalendar(calendar, onNewPack, signal);
}

/**
 * @param {Listing} listing
 * @param {Pack} pack
 * @param {string} id
 */
function showUnknownPuzzle(listing, pack, id) {
  const links = pack.puzzles.map((puzzle) =>
    element("a", { class: "pill", href: linkTo(listing, puzzle.id) }, puzzleLabel(puzzle.id)),
  );
  showNotice("No such puzzle", `${packLabel(listing.name)} has no puzzle called “${id}”.`, ...links);
}

/**
 * @param {Calendar} calendar
 * @param {Listing} listing
 * @param {string | undefined} id
 * @param {AbortSignal} signal
 */
async function showPack(calendar, listing, id, signal) {
  const pack = /** @type {Pack} */ (await loadData(listing.name, listing.version));
  if (signal.aborted) return;
  if (pack.puzzles.length === 0) throw new Error("This pack has no puzzles.");
  const puzzle = id ? findNamed(pack.puzzles, (each) => each.id, id) : pack.puzzles[0];
  if (!puzzle) return showUnknownPuzzle(listing, pack, id ?? "");
  const makeView = await loadView(puzzle);
  if (signal.aborted) return;

  const place = { calendar, listing, pack, puzzle };
  const attempt = new Attempt(place, signal);
  const view = makeView(attempt, signal);
  const frame = new Frame(place, attempt, view);
  find("#title span").textContent = pack.title?.trim() || calendar.catalog.title;
  const names = ONE_FILE ? [] : [puzzleLabel(puzzle.id), packLabel(listing.name, "medium")];
  showView(names, frame.bar, view.root, frame.curtain);
  showDay(place);
  pinAddress(place, attempt);
  if (!EMBEDDED) watchForNews(place, signal);
  frame.settle();
  if (EMBEDDED) reportHeight(view, signal);
  // The day's other puzzles must open if the network goes. One that fails now says so when it is opened.
  for (const other of pack.puzzles) loadView(other).catch(() => undefined);
}
