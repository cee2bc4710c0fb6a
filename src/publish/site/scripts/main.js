// Starts the page, and shows what the address asks for: `#/`, `#/PACK/ID`, `#/today/ID` or `#/archive/YEAR`.

let currentView = new AbortController();

/**
 * Says when a queued day comes out, by the reader's own clock.
 * @param {Calendar} calendar
 * @param {string} day
 */
function describeArrival(calendar, day) {
  const moment = new Date(calendar.startOf(day));
  const time = moment.toLocaleTimeString("en-US", { timeStyle: "short" });
  return `at ${time} your time on ${moment.toLocaleDateString("en-US", { dateStyle: "full" })}`;
}

/**
 * @param {Calendar} calendar
 * @param {string} name
 */
function showMissing(calendar, name) {
  const home = element("a", { class: "pill strong", href: "#/" }, "Latest puzzles");
  if (calendar.open().length === 0) {
    const start = calendar.all.at(0);
    showNotice(
      "No puzzles yet",
      start ? `The first ones arrive ${describeArrival(calendar, start.name)}.` : "Come back soon.",
    );
  } else if (calendar.all.some((listing) => listing.name === name)) {
    showNotice("Not out yet", `These puzzles arrive ${describeArrival(calendar, name)}.`, home);
  } else {
    showNotice("No puzzles here", "There is no pack at this address.", home);
  }
}

/**
 * @param {Calendar} calendar
 * @param {string} name
 * @param {string | undefined} id
 */
function findListing(calendar, name, id) {
  if (name.toLowerCase() === "today") return calendar.front(id?.toLowerCase()) ?? calendar.front();
  return findNamed(calendar.open(), (listing) => listing.name, name);
}

/**
 * Whether an export since the catalog was read could change what an address shows.
 * @param {Calendar} calendar
 * @param {string} name
 */
function mayBeStale(calendar, name) {
  if (!["today", "archive"].includes(name.toLowerCase())) return !findListing(calendar, name, undefined);
  const newest = calendar.all.at(-1)?.name ?? "";
  return isDay(newest) && newest < calendar.today();
}

/**
 * @param {AbortSignal} signal
 * @param {boolean} fresh Whether the page, and so the catalog, has only just loaded.
 */
async function showAddress(signal, fresh) {
  const [name = "today", part] = readPath();
  const calendar = await currentCalendar();
  const unknown = name.toLowerCase() !== "archive" && !findListing(calendar, name, part);
  // A cached page can name an old catalog, so a link to an unknown day is worth a second look even then.
  if (mayBeStale(calendar, name) && (unknown || !fresh)) await rereadCalendar();
  if (signal.aborted) return;
  find("#title span").textContent = calendar.catalog.title;
  if (name.toLowerCase() === "archive" && calendar.open().length > 0) return showArchive(calendar, part, signal);
  const listing = findListing(calendar, name, part);
  if (listing) return showPack(calendar, listing, part, signal);
  showMissing(calendar, name);
  watchCalendar(calendar, route, signal);
}

/** @param {unknown} error */
function showFailure(error) {
  const retry = button({ class: "pill strong" }, () => location.reload(), "Try again");
  const archive = element("a", { class: "pill", href: "#/archive" }, "Other days");
  showNotice("The puzzles did not load", error instanceof Error ? error.message : String(error), retry, archive);
}

function route(fresh = false) {
  currentView.abort();
  currentView = new AbortController();
  const { signal } = currentView;
  showLoading();
  showAddress(signal, fresh).catch((error) => signal.aborted || showFailure(error));
}

/**
 * A button or link that was clicked, and not reached by key, does not keep the keyboard.
 * @param {MouseEvent} event
 */
function returnKeyboard({ detail, target }) {
  const control = target instanceof Element && target.closest("a, button");
  if (detail > 0 && control && !control.closest(".menu, .keys")) focusPuzzle();
}

Object.assign(window, { wordmill: { receive: receiveData } });
history.scrollRestoration = "manual";
document.documentElement.classList.toggle("embedded", EMBEDDED);
addEventListener("hashchange", () => route());
addEventListener("click", returnKeyboard);
// A link to the address that is already shown changes no hash, but may by now mean another day.
find("#title").onclick = () => void (location.hash === "#/" && route());
startSettings();
if (document.currentScript?.hasAttribute("data-offline")) startOffline();
route(true);
