// Getting letters from a real keyboard, from the page's own keys, and from a device's keyboard.
//
// A to Z are taken from their key events, which is quickest. All else is read from the changes to an
// unseen text field, because dead keys, input methods and phone keyboards send no usable events.
/* exported Typing, historyStep */

/** The field always holds this, so that a phone's Backspace has something to delete. */
const FIELD_FILLER = " ";
/** The code of a key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

/**
 * Whether a key asks to undo (-1) or to redo (1).
 * @param {KeyboardEvent} event
 */
function historyStep({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? 1 : -1;
  return key === "y" && ctrlKey ? 1 : undefined;
}

/**
 * Keys reach the puzzle wherever the focus is, but a button or a link keeps the two that press it.
 * @param {KeyboardEvent} event
 */
function isForPuzzle(event) {
  if (event.ctrlKey || event.metaKey) return historyStep(event) !== undefined;
  if (event.key === " " || event.key === "Enter") return !document.activeElement?.matches("a, button");
  return /^(\p{L}|Dead|Backspace|Delete|Arrow\w+)$/u.test(event.key);
}

class Typing {
  /** The letters of an unfinished composition that were already passed on. @type {string[]} */
  #passedOn = [];

  /**
   * @param {Alphabet} alphabet
   * @param {Typist} typist
   * @param {AbortSignal} signal
   */
  constructor(alphabet, typist, signal) {
    this.alphabet = alphabet;
    this.typist = typist;
    this.field = element("input", {
      class: "field",
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      "aria-describedby": "directions",
    });
    this.keys = drawKeys(alphabet, typist, () => this.#swapKeyboards());
    this.#showKeyboard();
    this.#reset();
    // A closing dialog gives back the focus but not the caret, and without one no letter arrives.
    this.field.addEventListener("focus", () => this.#reset());
    this.field.addEventListener("input", (event) => this.#read(event instanceof InputEvent && event.isComposing));
    this.field.addEventListener("compositionend", () => this.#read(false));
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.defaultPrevented || event.isComposing) return;
    if (event.target !== this.field && isForPuzzle(event)) focusPuzzle();
    if (document.activeElement !== this.field) return;
    if (event.key === "Backspace") this.typist.erase();
    else if (event.key === "Enter" && this.typist.enter) this.typist.enter();
    else if (this.#isPlainLetter(event)) this.typist.type(this.alphabet.fold(event.key)[0]);
    else if (!this.typist.press(event)) return;
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #isPlainLetter({ key, keyCode, ctrlKey, metaKey, altKey }) {
    if (keyCode === INPUT_METHOD_KEY || ctrlKey || metaKey || altKey || this.#passedOn.length > 0) return false;
    return /^[a-z]$/i.test(key) && this.alphabet.fold(key).length === 1;
  }

  #reset() {
    this.field.value = FIELD_FILLER;
    if (document.activeElement === this.field) this.field.setSelectionRange(FIELD_FILLER.length, FIELD_FILLER.length);
    this.#passedOn = [];
  }

  /** @param {boolean} composing */
  #read(composing) {
    const text = this.field.value;
    const letters = this.alphabet.fold(text);
    const before = this.#passedOn;
    let same = 0;
    while (same < before.length && before[same] === letters[same]) same += 1;
    const erased = text === "" ? Math.max(before.length, 1) : before.length - same;
    if (composing && text !== "") this.#passedOn = letters;
    else this.#reset();
    for (let count = 0; count < erased; count += 1) this.typist.erase();
    for (const letter of letters.slice(same)) this.typist.type(letter);
    if (!composing && letters.length === 0 && /\p{L}/u.test(text))
      toast("That letter is not in this puzzle’s alphabet.");
  }

  #showKeyboard() {
    const onDevice = setting("deviceKeyboard");
    this.keys.classList.toggle("folded", onDevice);
    this.field.inputMode = onDevice ? "text" : "none";
  }

  /** Changes between the page's keys and the device's keyboard, which only a new focus brings up. */
  #swapKeyboards() {
    changeSetting("deviceKeyboard", !this.keys.classList.contains("folded"));
    this.#showKeyboard();
    this.field.blur();
    focusPuzzle();
  }
}
