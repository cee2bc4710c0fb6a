// A finished puzzle's result, and the text that shares it. That text holds no letter of an answer.
/* exported showResult, describeEnding */

/** @param {Attempt} attempt */
function describeEnding({ status, seconds }) {
  return status === "given-up" ? STATUS_NAMES[status] : `${STATUS_NAMES[status]} in ${formatTime(seconds)}`;
}

/**
 * The puzzle's public address. A path on the reader's own disk is none.
 * @param {Place} place
 */
function publicAddress({ calendar, listing, puzzle }) {
  const here = location.protocol === "file:" ? undefined : location.origin + location.pathname;
  const site = calendar.catalog.url ?? here;
  return site && (ONE_FILE ? site : site + linkTo(listing, puzzle.id));
}

/**
 * @param {Place} place
 * @param {Attempt} attempt
 * @param {Summary} summary
 */
function shareText(place, attempt, { effort, picture }) {
  const name = `${place.calendar.catalog.title}: ${puzzleLabel(place.puzzle.id)}`;
  const heading = ONE_FILE ? place.calendar.catalog.title : `${name}, ${packLabel(place.listing.name, "medium")}`;
  const lines = [heading, `${describeEnding(attempt)}. ${effort}.`, picture, publicAddress(place)];
  return lines.filter(Boolean).join("\n");
}

/**
 * Shares by the device's own sheet, or else copies, or else shows the text for the reader to copy.
 * @param {string} text
 * @param {HTMLElement} report
 */
async function share(text, report) {
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    report.replaceChildren("Copied. Paste it anywhere.");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    const box = element("textarea", { readonly: "", rows: "4", "aria-label": "Your result" }, text);
    report.replaceChildren("Copy this:", box);
    box.select();
  }
}

/**
 * A link to another unfinished puzzle of the pack, or to the archive.
 * @param {Place} place
 */
function drawOnward({ listing, pack }) {
  const next = pack.puzzles.find(({ fingerprint }) => !isFinished(statusOf(listing.name, fingerprint)));
  const href = next ? linkTo(listing, next.id) : `#/archive/${listing.name}`;
  const label = next ? `Next: ${puzzleLabel(next.id)}` : "More puzzles";
  if (!EMBEDDED) return element("a", { class: "pill", href }, label);
  return element("a", { class: "pill", href: location.pathname + href, target: "_blank" }, label);
}

/**
 * @param {Place} place
 * @param {Attempt} attempt
 * @param {Summary} summary
 */
function showResult(place, attempt, summary) {
  const { status } = attempt;
  const report = element("div", { class: "shared", role: "status" });
  const shareIt = () => share(shareText(place, attempt, summary), report);
  const body = element(
    "div",
    {},
    status === "given-up" ? "" : element("p", { class: "figure" }, formatTime(attempt.seconds)),
    element("p", { class: "effort" }, `${summary.effort}.`),
    summary.answers,
    ONE_FILE ? "" : drawStatistics(statisticsOf(place.calendar, place.puzzle.id)),
  );
  const heading = status === "solved" ? "Solved!" : STATUS_NAMES[status];
  const dialog = showDialog(heading, body, [closer("See the puzzle"), ...(ONE_FILE ? [] : [drawOnward(place)])]);
  // Unlike the other actions, sharing leaves the dialog open.
  find(".actions", dialog).prepend(report, button({ class: "pill strong share" }, shareIt, "Share"));
  dialog.classList.add("result");
  find("h2", dialog).prepend(statusDot(status));
}
