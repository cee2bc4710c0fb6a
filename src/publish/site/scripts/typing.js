// Getting letters from a real keyboard, from the page's own keys, and from a device's keyboard.
//
// Letters are read from the changes to an unseen text field, not from key events, because dead
// keys, input methods and phone keyboards send no usable ones.
/* exported Typing */

/** The field always holds this, so that a phone's Backspace has something to delete. */
const FIELD_FILLER = " ";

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
      inputmode: "none",
      "aria-describedby": "directions",
    });
    this.keys = this.#drawKeys();
    this.#reset();
    this.field.addEventListener("input", (event) => this.#read(event instanceof InputEvent && event.isComposing));
    this.field.addEventListener("compositionend", () => this.#read(false));
    this.field.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      if (event.key === "Backspace") typist.erase();
      else if (event.key === "Enter" && typist.enter) typist.enter();
      else return;
      event.preventDefault();
    });
    // A letter reaches the puzzle wherever the focus is.
    const catchLetter = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey }) => {
      if (/^(\p{L}|Backspace)$/u.test(key) && !ctrlKey && !metaKey) this.focus();
    };
    document.addEventListener("keydown", catchLetter, { signal });
  }

  focus() {
    this.field.focus({ preventScroll: true });
  }

  #reset() {
    this.field.value = FIELD_FILLER;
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

  #drawKeys() {
    const { typist } = this;
    /** @type {(kind: string, label: string, action: () => void, face?: Node) => HTMLElement} */
    const key = (kind, label, action, face) =>
      button({ class: `key ${kind}`, tabindex: "-1", "aria-label": label }, action, face ?? label);
    const rows = this.alphabet.rows.map((row) =>
      element("div", {}, ...row.map((letter) => key("letter", letter, () => typist.type(letter)))),
    );
    const erase = key("broad", "Backspace", () => typist.erase(), icon("erase"));
    const swap = key("swap", "Switch keyboard", () => this.#swapKeyboards(), icon("keyboard"));
    rows.at(-1)?.prepend(swap);
    rows.at(-1)?.append(erase);
    if (typist.enter)
      rows.push(
        element(
          "div",
          {},
          key("enter", "Enter", () => typist.enter?.()),
        ),
      );
    const keys = element("div", { class: "keys", role: "group", "aria-label": "Keyboard" }, ...rows);
    keys.classList.toggle("needed", !this.alphabet.plain);
    keys.style.setProperty("--keys", String(Math.max(10, ...this.alphabet.rows.map((row) => row.length))));
    keys.addEventListener("mousedown", (event) => event.preventDefault());
    return keys;
  }

  /** Changes between the page's keys and the device's keyboard, which only a new focus brings up. */
  #swapKeyboards() {
    this.field.inputMode = this.keys.classList.toggle("folded") ? "text" : "none";
    this.field.blur();
    this.focus();
  }
}
