// The page's own keyboard.
/* exported drawKeys */

/** A row of a full keyboard has this many keys, and fewer letters don't make them wider. */
const LEAST_KEYS_ACROSS = 10;

/**
 * @param {string} kind
 * @param {string} label
 * @param {() => void} action
 * @param {Node} [face]
 */
function drawKey(kind, label, action, face) {
  return button({ class: `key ${kind}`, tabindex: "-1", "aria-label": label }, () => action(), face ?? label);
}

/**
 * @param {Alphabet} alphabet
 * @param {Typist} typist
 * @param {() => void} swapKeyboards
 */
function drawKeys(alphabet, typist, swapKeyboards) {
  const letterKey = (/** @type {string} */ letter) => drawKey("letter", letter, () => typist.type(letter));
  const rows = alphabet.rows.map((row) => element("div", {}, ...row.map(letterKey)));
  const bottom = rows[rows.length - 1];
  const swap = drawKey("swap", "Switch keyboard", swapKeyboards, icon("keyboard"));
  bottom.append(drawKey("broad", "Backspace", typist.erase, icon("erase")));
  if (typist.enter) {
    bottom.prepend(drawKey("broad enter", "Enter", typist.enter));
    (rows.at(-2) ?? bottom).append(swap);
  } else {
    swap.classList.add("broad");
    bottom.prepend(swap);
  }
  const keys = element("div", { class: "keys", role: "group", "aria-label": "Keyboard" }, ...rows);
  keys.classList.toggle("needed", !alphabet.plain);
  keys.style.setProperty("--keys", String(Math.max(LEAST_KEYS_ACROSS, ...alphabet.rows.map((row) => row.length))));
  keys.addEventListener("mousedown", (event) => event.preventDefault());
  return keys;
}
