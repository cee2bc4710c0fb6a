// Which packs are open to the reader now, and what they are called.
/* exported Calendar, isDay, formatDay, packLabel */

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

/**
 * Today as `YYYY-MM-DD`.
 * @param {string} timeZone
 * @returns {string}
 */
function todayIn(timeZone) {
  try {
    const format = new Intl.DateTimeFormat("en-US", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
    const parts = Object.fromEntries(format.formatToParts(new Date()).map(({ type, value }) => [type, value]));
    return `${parts.year}-${parts.month}-${parts.day}`;
  } catch {
    // The browser is older than the zone's name.
    return new Date().toISOString().slice(0, 10);
  }
}

/** The catalog as it stands at one moment. */
class Calendar {
  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.today = todayIn(catalog.zone);
    /** @type {Listing[]} */
    this.all = catalog.packs.map((line) => {
      const [name, version, ...fingerprints] = line.trim().split(" ");
      return { name, version, fingerprints };
    });
    const published = catalog.published ?? "";
    this.open = this.all.filter(({ name }) => !isDay(name) || name <= this.today || name <= published);
  }

  /**
   * Today's pack, or else the latest before it, or else the first that is open.
   * @returns {Listing | undefined}
   */
  front() {
    return this.open.findLast(({ name }) => isDay(name) && name <= this.today) ?? this.open[0];
  }
}
