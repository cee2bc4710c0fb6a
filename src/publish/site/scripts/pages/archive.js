// The archive: a year of months at a time, or a page of a seed set. It opens no pack.
/* exported showArchive */

const PACKS_ON_A_PAGE = 120;
/** Browsers limit how often the history may be written. */
const SCROLL_REST_MILLISECONDS = 300;

/**
 * Groups listings, keeping their order.
 * @param {Listing[]} listings
 * @param {(listing: Listing, at: number) => string} keyOf
 */
function grouped(listings, keyOf) {
  /** @type {Map<string, Listing[]>} */
  const groups = new Map();
  listings.forEach((listing, at) => {
    const key = keyOf(listing, at);
    if (!groups.get(key)?.push(listing)) groups.set(key, [listing]);
  });
  return groups;
}

/**
 * A link to a pack, with a dot for each of its puzzles.
 * @param {Listing} listing
 * @param {string} text
 */
function packLink({ name, puzzles }, text) {
  const statuses = puzzles.map(({ fingerprint }) => statusOf(name, fingerprint));
  const solved = statuses.filter((status) => status === "solved" || status === "helped").length;
  const label = `${packLabel(name)}, ${solved} of ${statuses.length} solved`;
  const dots = element("span", { class: "dots" }, ...statuses.map(statusDot));
  const kind = solved === statuses.length ? "pack done" : "pack";
  return element("a", { class: kind, href: `#/${name}`, "aria-label": label }, element("span", {}, text), dots);
}

/**
 * @param {string} month As `YYYY-MM`.
 * @param {Listing[]} listings
 * @param {string} today
 */
function drawMonth(month, listings, today) {
  const days = element("div", { class: "days" });
  const filler = (/** @type {string} */ kind, text = "") =>
    element("span", { class: kind, "aria-hidden": "true" }, text);
  const first = `${month}-01`;
  days.append(...[..."SMTWTFS"].map((initial) => filler("weekday", initial)));
  days.append(...Array.from({ length: new Date(first).getUTCDay() }, () => filler("gap")));
  for (let day = first; day.startsWith(month); day = addDays(day, 1)) {
    const number = String(Number(day.slice(-2)));
    const listing = listings.find(({ name }) => name === day);
    const cell = listing ? packLink(listing, number) : filler("gap", number);
    if (listing && day === today) cell.setAttribute("aria-current", "date");
    days.append(cell);
  }
  return element("section", {}, element("h3", {}, formatDay(first, { month: "long", year: "numeric" })), days);
}

/**
 * @param {Listing[]} listings
 * @param {string} today
 */
function drawMonths(listings, today) {
  const months = grouped(listings, ({ name }) => name.slice(0, 7));
  return element("div", { class: "months" }, ...[...months].map(([month, days]) => drawMonth(month, days, today)));
}

/** @param {Listing[]} listings */
function drawSet(listings) {
  return element("div", { class: "set" }, ...listings.map((listing) => packLink(listing, packLabel(listing.name))));
}

/** @param {Calendar} calendar */
function drawArchiveHeading(calendar) {
  const statuses = /** @type {Status[]} */ (Object.keys(STATUS_NAMES));
  const keys = statuses.map((status) => element("span", {}, statusDot(status), STATUS_NAMES[status]));
  return element(
    "div",
    { class: "heading" },
    element("h2", { tabindex: "-1" }, "Archive"),
    button({ class: "pill" }, () => showStatistics(calendar), "Statistics"),
    element("p", { class: "legend", "aria-hidden": "true" }, ...keys),
  );
}

/**
 * Scrolls to where the reader left this step of the history, or else to a pack or its month.
 * @param {Listing | undefined} listing
 * @param {AbortSignal} signal
 */
function keepArchivePlace(listing, signal) {
  const link = listing && find(`.pack[href="#/${listing.name}"]`);
  const target = link?.closest("section") ?? link;
  const { top = 0, bottom = 0 } = target?.getBoundingClientRect() ?? {};
  const inSight = bottom + scrollY <= innerHeight;
  scrollTo(0, history.state?.scroll ?? (inSight ? 0 : top + scrollY));

  const remember = () => signal.aborted || rememberInHistory({ scroll: scrollY });
  let timeout = 0;
  const rememberAtRest = () => {
    clearTimeout(timeout);
    timeout = setTimeout(remember, SCROLL_REST_MILLISECONDS);
  };
  addEventListener("scroll", rememberAtRest, { signal });
  addEventListener("click", remember, { signal });
}

/**
 * @param {Calendar} calendar With at least one open pack.
 * @param {string | undefined} wanted A year, a month, a pack, or the number of a seed set's page.
 * @param {AbortSignal} signal
 */
function showArchive(calendar, wanted, signal) {
  const open = calendar.open();
  const dated = open.every(({ name }) => isDay(name));
  const pages = dated
    ? grouped(open.toReversed(), ({ name }) => name.slice(0, 4))
    : grouped(open, (_, at) => String(Math.floor(at / PACKS_ON_A_PAGE) + 1));
  const sought = open.find(({ name }) => name === wanted || name.slice(0, -3) === wanted);
  const isWanted = (/** @type {string} */ key) => (sought ? pages.get(key)?.includes(sought) : key === wanted);
  const keys = [...pages.keys()];
  const shown = keys.find(isWanted) ?? keys[0];
  const listings = pages.get(shown) ?? [];
  const links = keys.map((key) =>
    element("a", { class: "pill", href: `#/archive/${key}`, "aria-current": key === shown ? "page" : "false" }, key),
  );
  const archive = element(
    "div",
    { class: "archive" },
    drawArchiveHeading(calendar),
    keys.length > 1 ? element("nav", { "aria-label": dated ? "Years" : "Pages" }, ...links) : "",
    dated ? drawMonths(listings, calendar.today()) : drawSet(listings),
  );
  showView(["Archive"], archive);
  focusHeading();
  keepArchivePlace(sought, signal);
}
