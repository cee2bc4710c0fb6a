// What the browser keeps. A puzzle's key has its fingerprint, so a replaced puzzle starts clean.
/* exported progressKey, readSaved, writeSaved, statusOf */

let warnedOfStorage = false;

/**
 * @param {string} pack
 * @param {string} fingerprint
 */
function progressKey(pack, fingerprint) {
  return `wordmill:${pack}:${fingerprint}`;
}

/**
 * What was saved, or nothing if storage is off or the record is damaged.
 * @param {string} key
 * @returns {Saved}
 */
function readSaved(key) {
  try {
    return { ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Saved | null} saved Null forgets the record.
 */
function writeSaved(key, saved) {
  try {
    if (saved) localStorage.setItem(key, JSON.stringify(saved));
    else localStorage.removeItem(key);
  } catch {
    if (!warnedOfStorage) toast("This browser is not saving your progress.");
    warnedOfStorage = true;
  }
}

/**
 * @param {string} pack
 * @param {string} fingerprint
 * @returns {Status}
 */
function statusOf(pack, fingerprint) {
  const saved = readSaved(progressKey(pack, fingerprint));
  if (saved.finished === true) return "finished";
  return "seconds" in saved ? "started" : "new";
}
