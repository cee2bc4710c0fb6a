// The archive: a year of months at a time, or a page of a seed set. It opens no pack.
/* exported drawArchive */

const PACKS_ON_A_PAGE = 120;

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
function packLink({ name, fingerprints }, text) {
  const statuses = fingerprints.map((fingerprint) => statusOf(name, fingerprint));
  const finished = statuses.filter((status) => status === "finished").length;
  const label = `${packLabel(name)}, ${finished} of ${statuses.length} finished`;
  const dots = element("span", { class: "dots" }, ...statuses.map(statusDot));
  const kind = finished === statuses.length ? "pack done" : "pack";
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
  days.append(...[..."SMTWTFS"].map((initial) => filler("weekday", initial)));
  const date = new Date(`${month}-01T00:00Z`);
  days.append(...Array.from({ length: date.getUTCDay() }, () => filler("gap")));
  for (; date.toISOString().startsWith(month); date.setUTCDate(date.getUTCDate() + 1)) {
    const [day, number] = [date.toISOString().slice(0, 10), String(date.getUTCDate())];
    const listing = listings.find(({ name }) => name === day);
    const cell = listing ? packLink(listing, number) : filler("gap", number);
    if (listing && day === today) cell.setAttribute("aria-current", "date");
    days.append(cell);
  }
  return element("section", {}, element("h3", {}, formatDay(`${month}-01`, { month: "long", year: "numeric" })), days);
}

/**
 * @param {Calendar} calendar With at least one open pack.
 * @param {string | undefined} wanted A year, or the number of a seed set's page.
 */
function drawArchive({ open, today }, wanted) {
  const dated = open.every(({ name }) => isDay(name));
  const pages = dated
    ? grouped(open.toReversed(), ({ name }) => name.slice(0, 4))
    : grouped(open, (_, at) => String(Math.floor(at / PACKS_ON_A_PAGE) + 1));
  const keys = [...pages.keys()];
  const shown = keys.find((key) => key === wanted) ?? keys[0];
  const listings = pages.get(shown) ?? [];
  const parts = dated
    ? [...grouped(listings, ({ name }) => name.slice(0, 7))].map(([month, days]) => drawMonth(month, days, today))
    : listings.map((listing) => packLink(listing, packLabel(listing.name)));
  const links = keys.map((key) =>
    element("a", { class: "pill", href: `#/archive/${key}`, "aria-current": key === shown ? "page" : "false" }, key),
  );
  const legend = element("p", { class: "legend", "aria-hidden": "true" });
  legend.append(statusDot("new"), "New", statusDot("started"), "Started", statusDot("finished"), "Finished");
  return element(
    "div",
    { class: "archive" },
    element("div", { class: "heading" }, element("h2", { tabindex: "-1" }, "Archive"), legend),
    keys.length > 1 ? element("nav", { "aria-label": dated ? "Years" : "Pages" }, ...links) : "",
    element("div", { class: dated ? "months" : "set" }, ...parts),
  );
}
