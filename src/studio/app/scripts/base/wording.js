// How names, dates and counts are written.

const DAY = 86_400_000;
const STATES = { unread: "Unread", look: "Needs a look", edited: "Edited", approved: "Approved" };

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}

/**
 * A file's name at the start stays as it is.
 * @param {string} text
 */
export function capitalised(text) {
  if (/^\S+[./]\w/.test(text)) return text;
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {Card["state"]} state */
export function stateName(state) {
  return STATES[state];
}

/** @param {string} name */
export function isDay(name) {
  return !name.startsWith("seed-");
}

/**
 * A pack's name as a date, or as a seed.
 * @param {string} name
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function dateline(name, parts = { weekday: "short", month: "short", day: "numeric" }) {
  if (!isDay(name)) return name.replace("seed-", "Seed ");
  return new Date(name).toLocaleDateString("en-US", { ...parts, timeZone: "UTC" });
}

/**
 * @param {string} day
 * @param {number} days
 */
export function addDays(day, days) {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

/** @param {string} day */
export function mondayOf(day) {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** @param {Word} word */
export function scoreText({ score }) {
  return score === null ? "Not in the word lists" : `Scores ${score}`;
}

/** @param {Word} word */
export function lastRunText({ last }) {
  if (!last) return "Has not run before";
  return `Ran ${counted(last.days_before, "day")} before, in ${last.id} of ${dateline(last.day)}`;
}

/** @param {Address} address */
export function linkTo([pack, id]) {
  return `#/${pack}/${id}`;
}
