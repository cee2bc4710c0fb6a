// The keyboard. A key is a shortcut unless a field, a button, a list or a dialog has a use for it.
import { openDialog } from "./dialogs.js";
import { element, isField } from "./dom.js";

/** @type {Record<string, string>} */
const SYMBOLS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  const isLetter = /^[a-z]$/i.test(key);
  // Any other character already tells whether Shift was held, and may need Ctrl as a part of AltGr.
  if (key.length === 1 && !isLetter) return metaKey ? "" : key;
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey ? "Shift+" : ""}${isLetter ? key.toUpperCase() : key}`;
}

/** @param {KeyboardEvent} event */
function isTaken({ target, key, altKey, defaultPrevented }) {
  const isTyping = isField(target) || target instanceof HTMLSelectElement;
  const isPressing = key === "Enter" && target instanceof Element && target.closest("a, button");
  const isBrowsers = altKey && key.length > 1;
  return defaultPrevented || isTyping || isPressing || isBrowsers || document.querySelector("dialog");
}

/** @param {() => Shortcut[]} shortcuts */
export function listenToKeys(shortcuts) {
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && isField(event.target) && !event.target.closest("dialog")) event.target.blur();
    if (isTaken(event)) return;
    const shortcut = shortcuts().find(({ keys }) => keys.includes(nameOf(event)));
    if (!shortcut) return;
    event.preventDefault();
    if (!event.repeat || shortcut.repeats) shortcut.run();
  });
}

/** @param {Shortcut[]} shortcuts */
export function showKeys(shortcuts) {
  const row = (/** @type {Shortcut} */ { keys, does }) => {
    const caps = keys[0].split("+").map((key) => element("kbd", {}, SYMBOLS[key] ?? key));
    return element("div", {}, element("dt", {}, ...caps), element("dd", {}, does));
  };
  openDialog("Keys", "keys", element("dl", {}, ...shortcuts.map(row)));
}
