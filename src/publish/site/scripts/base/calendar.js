// Which packs are open to the reader now, and what they are called.
/* exported Calendar, isDay, addDays, formatDay, packLabel, puzzleLabel */

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** @param {string} name A pack's name: `YYYY-MM-DD`, or `seed-` and a word. */
function isDay(name) {
  return !name.startsWith("seed-");
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} options
 */
function formatDay(day, options) {
  return new Date(`${day}T00:00Z`).toLocaleDateString("en-US", { ...options, timeZone: "UTC" });
}

/**
 * @param {string} name
 * @param {"full" | "medium"} dateStyle
 */
function packLabel(name, dateStyle = "full") {
  return isDay(name) ? formatDay(name, { dateStyle }) : `Pack ${name.slice("seed-".length)}`;
}

/** @param {string} id */
function puzzleLabel(id) {
  return id[0].toUpperCase() + id.slice(1).replace(/[-_]+/g, " ");
}

/**
 * @param {string} day
 * @param {number} count
 */
function addDays(day, count) {
  return new Date(Date.parse(day) + count * DAY).toISOString().slice(0, 10);
}

/** @param {string} timeZone */
function dayFormat(timeZone) {
  /** @type {Intl.DateTimeFormatOptions} */
  const fields = { year: "numeric", month: "2-digit", day: "2-digit" };
  try {
    return new Intl.DateTimeFormat("en-US", { ...fields, timeZone });
  } catch {
    // The browser is older than the zone's name.
    return new Intl.DateTimeFormat("en-US", { ...fields, timeZone: "UTC" });
  }
}

/**
 * @param {string} line
 * @returns {Listing}
 */
function parseListing(line) {
  const [name, version, ...rest] = line.trim().split(" ");
  const puzzles = rest.map((word) => word.split(":")).map(([id, fingerprint]) => ({ id, fingerprint }));
  return { name, version, puzzles };
}

/** The catalog, read by the reader's clock. Days are those of the publisher's time zone. */
class Calendar {
  #format;

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.catalog = catalog;
    this.all = catalog.packs.map(parseListing);
    this.#format = dayFormat(catalog.zone);
  }

  /** @param {Catalog} catalog A later export's. */
  update(catalog) {
    this.catalog = catalog;
    this.all = catalog.packs.map(parseListing);
    this.#format = dayFormat(catalog.zone);
  }

  today() {
    return this.#dayAt(Date.now());
  }

  /** The packs that may be played now, in order. */
  open() {
    const today = this.today();
    const published = this.catalog.published ?? "";
    return this.all.filter(({ name }) => !isDay(name) || name <= today || name <= published);
  }

  /**
   * Today's pack, or else the latest before it, or else the first that is open.
   * @param {string} [id] Only packs that have this puzzle count.
   * @returns {Listing | undefined}
   */
  front(id) {
    const today = this.today();
    const open = this.open().filter(({ puzzles }) => !id || puzzles.some((puzzle) => puzzle.id === id));
    return open.findLast(({ name }) => isDay(name) && name <= today) ?? open[0];
  }

  /**
   * The moment at which a day begins. It is searched for, as a change of clocks can skip midnight.
   * @param {string} day
   */
  startOf(day) {
    let before = Date.parse(day) - DAY;
    let within = Date.parse(day) + DAY;
    while (within - before > MINUTE) {
      const middle = before + Math.floor((within - before) / MINUTE / 2) * MINUTE;
      if (this.#dayAt(middle) < day) before = middle;
      else within = middle;
    }
    return within;
  }

  /** @param {number} moment */
  #dayAt(moment) {
    const parts = Object.fromEntries(this.#format.formatToParts(moment).map(({ type, value }) => [type, value]));
    return `${parts.year}-${parts.month}-${parts.day}`;
  }
}
