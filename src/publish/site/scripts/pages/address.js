// Reading and writing the part of the address after `#`.
/* exported readPath, findNamed, linkTo, rememberInHistory */

/** The parts of the address, less what a sentence or a tracker has added after a link. */
function readPath() {
  let text = location.hash.slice(1);
  try {
    text = decodeURIComponent(text);
  } catch {
    // A stray `%` names no pack either way.
  }
  const link = text.split(/[?&#\s]/)[0].replace(/[^\p{L}\p{N}_-]+$/u, "");
  return link.split("/").filter(Boolean);
}

/**
 * The item of a name, in another case if there is none in this one.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} nameOf
 * @param {string} name
 */
function findNamed(items, nameOf, name) {
  const exact = items.find((item) => nameOf(item) === name);
  return exact ?? items.find((item) => nameOf(item).toLowerCase() === name.toLowerCase());
}

/**
 * A link to a pack, and to one of its puzzles if it has that one.
 * @param {Listing} listing
 * @param {string} [id]
 */
function linkTo({ name, puzzles }, id) {
  return puzzles.some((puzzle) => puzzle.id === id) ? `#/${name}/${id}` : `#/${name}`;
}

/**
 * Keeps something with this step of the history, for a reload or the Back button to find.
 * @param {Record<string, unknown>} facts
 * @param {string} [address]
 */
function rememberInHistory(facts, address) {
  history.replaceState({ ...history.state, ...facts }, "", address);
}
