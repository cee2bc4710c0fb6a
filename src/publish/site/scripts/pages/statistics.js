// Shows the reader's counts, streaks and times.
/* exported drawStatistics, showStatistics */

/** @param {Statistics} statistics */
function drawStatistics({ solved, unaided, streak, best, average }) {
  const time = (/** @type {number | undefined} */ seconds) => (seconds === undefined ? "–" : formatTime(seconds));
  const figures = {
    Solved: solved,
    "With no help": unaided,
    ...(streak && { Streak: streak.current, "Longest streak": streak.longest }),
    "Best time": time(best),
    "Average time": time(average),
  };
  const items = Object.entries(figures).map(([name, figure]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, String(figure))),
  );
  return element("dl", { class: "statistics" }, ...items);
}

/** @param {Calendar} calendar */
function showStatistics(calendar) {
  const newestFirst = calendar.open().toReversed();
  const ids = new Set(newestFirst.flatMap(({ puzzles }) => puzzles.map(({ id }) => id)));
  const body = element("div");
  for (const id of ids) body.append(element("h3", {}, puzzleLabel(id)), drawStatistics(statisticsOf(calendar, id)));
  const rules = "Times count solves with no help. A streak counts each puzzle that was begun before the next came out.";
  body.append(element("p", { class: "small-print" }, rules));
  showDialog("Statistics", body, [closer("Done")]);
}
