// What the browser keeps. A record that it refuses to keep lasts for the visit.
/* exported readSaved, writeSaved */

/** @type {Map<string, string>} */
const refusedRecords = new Map();

/**
 * What was saved, or nothing if storage is off or the record is damaged.
 * @param {string} key
 * @returns {Saved}
 */
function readSaved(key) {
  try {
    return { ...JSON.parse(refusedRecords.get(key) ?? localStorage.getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Saved} saved
 */
function writeSaved(key, saved) {
  const text = JSON.stringify(saved);
  try {
    localStorage.setItem(key, text);
    refusedRecords.delete(key);
  } catch {
    if (refusedRecords.size === 0) toast("This browser is not saving your progress. It lasts until you leave.");
    refusedRecords.set(key, text);
  }
}
