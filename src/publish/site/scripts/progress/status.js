// How far a puzzle has got. Its key has its fingerprint, so a replaced puzzle starts clean.
// Keys and records are those that release 1 wrote, and later keys of a record are optional.
/* exported STATUS_NAMES, progressKey, statusOfSaved, statusOf, isFinished, statusDot, secondsIn */

/** @type {Record<Status, string>} */
const STATUS_NAMES = {
  new: "New",
  started: "Started",
  solved: "Solved",
  helped: "Solved with help",
  "given-up": "Given up",
};

/**
 * @param {string} pack
 * @param {string} fingerprint
 */
function progressKey(pack, fingerprint) {
  return `wordmill:${pack}:${fingerprint}`;
}

/**
 * @param {Saved} saved
 * @returns {Status}
 */
function statusOfSaved(saved) {
  if (saved.finished !== true) return "seconds" in saved ? "started" : "new";
  if (saved.gaveUp === true) return "given-up";
  // In release 1's records, only a crossword's marks tell of a check or a reveal.
  const marked = /[xcr]/.test(String(saved.marks ?? ""));
  return saved.helped === true || marked || Number(saved.hints) > 0 ? "helped" : "solved";
}

/**
 * @param {string} pack
 * @param {string} fingerprint
 */
function statusOf(pack, fingerprint) {
  return statusOfSaved(readSaved(progressKey(pack, fingerprint)));
}

/** @param {Status} status */
function isFinished(status) {
  return status !== "new" && status !== "started";
}

/** @param {{seconds?: unknown}} saved */
function secondsIn({ seconds }) {
  return typeof seconds === "number" && seconds > 0 ? seconds : 0;
}

/**
 * A mark whose shape, and not only its colour, tells the status.
 * @param {Status} status
 */
function statusDot(status) {
  return element("i", { class: `dot ${status}` });
}
