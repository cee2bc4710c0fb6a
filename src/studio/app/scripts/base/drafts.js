// What has been typed and not yet saved. It outlasts any redrawing, a reload and a stopped server,
// and goes only when it is saved or discarded.
import { element } from "./dom.js";

/** @typedef {{ text: string, base: string }} Draft `base` is what the file said when the typing began. */

const STORE = "wordmill-studio-drafts";
/** @type {Map<string, Draft>} */
const drafts = new Map(restore());

function restore() {
  try {
    return JSON.parse(sessionStorage.getItem(STORE) ?? "[]");
  } catch {
    return [];
  }
}

function keep() {
  try {
    sessionStorage.setItem(STORE, JSON.stringify([...drafts]));
  } catch {
    // Without storage they still last until the tab is reloaded.
  }
}

/**
 * @param {PuzzleView} view
 * @param {string} what An answer, or the name of a credit.
 */
export function draftKey({ pack, id }, what) {
  return `${pack}/${id}/${what}`;
}

/** @param {string} key */
export function draftOf(key) {
  return drafts.get(key);
}

/**
 * The drafts whose keys start with `prefix`, by the rest of their keys.
 * @param {string} prefix
 * @returns {[string, Draft][]}
 */
export function draftsUnder(prefix) {
  return [...drafts].filter(([key]) => key.startsWith(prefix)).map(([key, draft]) => [key.slice(prefix.length), draft]);
}

/** @param {string} key */
export function discard(key) {
  drafts.delete(key);
  keep();
}

/**
 * Keeps the drafts under `prefix` for another use, though what they say is saved.
 * @param {string} prefix
 */
export function retain(prefix) {
  for (const [, draft] of draftsUnder(prefix)) draft.base = draft.text;
  keep();
}

export function hasUnsaved() {
  return [...drafts.values()].some(({ text, base }) => text !== base);
}

/**
 * Forgets a draft that has been saved, unless more was typed meanwhile.
 * @param {string} key
 * @param {string} text
 */
export function settle(key, text) {
  const draft = drafts.get(key);
  if (draft && draft.text !== text) draft.base = text;
  else discard(key);
}

/**
 * A field that shows its draft, or else what is `saved`.
 * @template {"input" | "textarea"} Tag
 * @param {Tag} tag
 * @param {string} key
 * @param {string} saved
 * @param {import("./dom.js").Attributes} attributes
 */
export function draftField(tag, key, saved, attributes = {}) {
  const field = element(tag, { "data-key": key, autocomplete: "off", ...attributes });
  field.value = drafts.get(key)?.text ?? saved;
  field.addEventListener("input", () => {
    if (field.value === saved) drafts.delete(key);
    else drafts.set(key, { text: field.value, base: drafts.get(key)?.base ?? saved });
    keep();
  });
  return field;
}

/**
 * Shows the other edit, if the file's text has changed under a draft.
 * @param {string} key
 * @param {string} saved
 */
export function rivalOf(key, saved) {
  const draft = drafts.get(key);
  const hasRival = draft && draft.base !== saved && draft.text !== saved;
  return hasRival && element("p", { class: "rival" }, `The file now says: ${saved || "(nothing)"}`);
}
