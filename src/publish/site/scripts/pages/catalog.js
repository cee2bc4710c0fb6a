// The catalog, which is read again whenever a page that was left open may have missed an export.
/* exported currentCalendar, rereadCalendar, watchCalendar */

const CATALOG_VERSION = document.currentScript?.dataset.catalog;
/** A long timeout runs late after the device has slept, so the clock is polled. */
const CLOCK_POLL = 2000;
/** How often to look for today's pack while it is missing. */
const EXPORT_POLL = 5 * MINUTE;

/** @type {Calendar | undefined} */
let latestCalendar;
let rereadings = 0;

async function currentCalendar() {
  latestCalendar ??= new Calendar(/** @type {Catalog} */ (await loadData("catalog", CATALOG_VERSION)));
  return latestCalendar;
}

/** With no network, it gives the one in hand. */
async function rereadCalendar() {
  const calendar = await currentCalendar();
  rereadings += 1;
  try {
    calendar.update(/** @type {Catalog} */ (await loadData("catalog", `${Date.now()}-${rereadings}`)));
  } catch {
    // The next occasion will try again.
  }
  return calendar;
}

/**
 * Calls back whenever a pack has come out, at midnight or by a new export.
 * @param {Calendar} calendar
 * @param {() => void} onNewPack
 * @param {AbortSignal} signal
 */
function watchCalendar(calendar, onNewPack, signal) {
  if (calendar.all.some(({ name }) => !isDay(name))) return;
  const newestNow = () => `${calendar.front()?.name} ${calendar.open().length}`;
  const nextLook = () => {
    const midnight = calendar.startOf(addDays(calendar.today(), 1));
    const waiting = calendar.front()?.name !== calendar.today();
    return waiting ? Math.min(midnight, Date.now() + EXPORT_POLL) : midnight;
  };
  let newest = newestNow();
  let due = nextLook();
  const poll = setInterval(async () => {
    if (document.hidden || Date.now() < due) return;
    due = nextLook();
    await rereadCalendar();
    if (signal.aborted || newestNow() === newest) return;
    newest = newestNow();
    onNewPack();
  }, CLOCK_POLL);
  signal.addEventListener("abort", () => clearInterval(poll));
}
