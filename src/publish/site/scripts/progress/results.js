// The reader's results, and the counts, streaks and times that follow from them.
//
// Only the first finish of a puzzle counts, so starting over gains nothing. Results are kept apart from
// progress, and for each site's folder, so they outlast the days that leave the site.
/* exported collectResults, statisticsOf */

const RESULTS_KEY = `wordmill:results:${location.pathname.replace(/[^/]*$/, "")}`;

/**
 * The open packs that have a puzzle, in order.
 * @param {Calendar} calendar
 * @param {string} id
 */
function issuesOf(calendar, id) {
  return calendar.open().flatMap(({ name, puzzles }) => {
    const puzzle = puzzles.find((candidate) => candidate.id === id);
    return puzzle ? [{ name, fingerprint: puzzle.fingerprint }] : [];
  });
}

/**
 * A puzzle's results by their packs' names, after adding any finished issue that has none yet.
 * @param {Calendar} calendar
 * @param {string} id
 */
function collectResults(calendar, id) {
  const key = `${RESULTS_KEY}:${id}`;
  const kept = Object.entries(readSaved(key)).filter(([, result]) => result instanceof Object);
  const results = new Map(/** @type {[string, Result][]} */ (kept));
  const issues = issuesOf(calendar, id);
  for (const [at, { name, fingerprint }] of issues.entries()) {
    if (results.has(name)) continue;
    const saved = readSaved(progressKey(name, fingerprint));
    const status = statusOfSaved(saved);
    if (!isFinished(status)) continue;
    const next = issues[at + 1]?.name;
    const late = next !== undefined && typeof saved.begun === "string" && saved.begun >= next;
    const previous = isDay(name) ? (issues[at - 1]?.name ?? addDays(name, -1)) : undefined;
    results.set(name, { status, seconds: Math.floor(secondsIn(saved)), late, previous });
  }
  if (results.size > kept.length) writeSaved(key, Object.fromEntries(results));
  return results;
}

/**
 * For each result, the length of the streak that ends with it. An issue adds to a streak if it was begun
 * before the next one came out, and was not given up.
 * @param {Map<string, Result>} results
 */
function streaksOf(results) {
  /** @type {Map<string | undefined, number>} */
  const streaks = new Map();
  for (const name of [...results.keys()].sort()) {
    const { status, late, previous } = /** @type {Result} */ (results.get(name));
    const counts = status !== "given-up" && !late;
    streaks.set(name, counts ? 1 + (streaks.get(previous) ?? 0) : 0);
  }
  return streaks;
}

/**
 * @param {Calendar} calendar
 * @param {string} id
 * @returns {Statistics}
 */
function statisticsOf(calendar, id) {
  const results = collectResults(calendar, id);
  const solved = [...results.values()].filter(({ status }) => status !== "given-up");
  const times = solved.filter(({ status }) => status === "solved").map(secondsIn);
  const total = times.reduce((sum, seconds) => sum + seconds, 0);
  const counts = {
    solved: solved.length,
    unaided: times.length,
    best: times.length > 0 ? Math.min(...times) : undefined,
    average: times.length > 0 ? total / times.length : undefined,
  };
  const latest = calendar.front(id)?.name;
  if (!latest || !isDay(latest)) return counts;
  const streaks = streaksOf(results);
  const previous = issuesOf(calendar, id).findLast(({ name }) => name < latest)?.name ?? addDays(latest, -1);
  // The latest issue can still be solved, so until it is finished the streak stands.
  const current = streaks.get(latest) ?? streaks.get(previous) ?? 0;
  return { ...counts, streak: { current, longest: Math.max(0, ...streaks.values()) } };
}
