// What the page says of its own accord: whether the work is saved, what was done, and what went wrong.
import { button, element, find, icon, redraw, worded } from "./dom.js";

const NEWS_LASTS = 5000;

/** @param {string} text */
export function setStatus(text) {
  find("#status").textContent = text;
}

/**
 * Shows something that lasts until it is mended, or with no text takes it away.
 * @param {string} text
 */
export function setBanner(text) {
  if (find("#banner").textContent !== text) find("#banner").textContent = text;
}

/**
 * Replaces the last message. Plain news goes by itself; anything else stays until it is closed.
 * @param {"news" | "warning" | "error"} kind
 * @param {string} text
 * @param {string[]} notes
 */
export function toast(kind, text, notes = []) {
  const close = button({ class: "tool", "aria-label": "Dismiss" }, () => made.remove(), icon("close"));
  const lines = notes.map((note) => element("p", { class: "note" }, ...worded(note)));
  const body = element("div", {}, element("p", {}, ...worded(text)), ...lines);
  const made = element("div", { class: `toast ${kind}` }, body, close);
  redraw(find("#toasts"), made);
  if (kind === "news") setTimeout(() => made.remove(), NEWS_LASTS * (1 + notes.length));
}

export function clearToast() {
  redraw(find("#toasts"));
}

/**
 * Takes the message away if it says this, which is no longer true.
 * @param {string} text
 */
export function retract(text) {
  if (find("#toasts").textContent === text) clearToast();
}
