// A word ladder being climbed: its rungs, the word being typed and the hints taken. It knows nothing of the page.
/* exported LadderGame */

/** A word that is too long is kept, up to this many extra letters, so that it is refused and not cut short. */
const MOST_EXTRA_LETTERS = 6;

/** @param {unknown} list */
function stringsIn(list) {
  return Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];
}

class LadderGame {
  /**
   * @param {LadderWords} words
   * @param {Saved} saved
   */
  constructor(words, saved) {
    this.words = words;
    this.start = words.solution[0];
    this.par = words.solution.length - 1;
    this.end = words.solution[this.par];
    this.length = [...this.start].length;
    this.rungs = [this.start];
    // A rung that was once accepted stays, even if the word list has since lost it.
    for (const word of stringsIn(saved.rungs).slice(1)) {
      if (this.#faultOfShape(word)) break;
      this.rungs.push(word);
    }
    this.draft = typeof saved.draft === "string" ? [...saved.draft] : [];
    this.refused = saved.refused === true;
    this.hints = Number(saved.hints) || 0;
    /** The hints that were given, each of which is counted once. */
    this.advice = new Set(stringsIn(saved.advice));
    this.gaveUp = saved.gaveUp === true;
  }

  /** @returns {Saved} */
  toSaved() {
    const { rungs, refused, hints, gaveUp } = this;
    return { rungs, draft: this.draft.join(""), refused, hints, advice: [...this.advice], gaveUp };
  }

  get last() {
    return this.rungs[this.steps];
  }

  get steps() {
    return this.rungs.length - 1;
  }

  get over() {
    return this.gaveUp || this.last === this.end;
  }

  /** Why the draft cannot be played, once it was refused or has grown too long. */
  get refusal() {
    return this.refused || this.draft.length > this.length ? this.#fault(this.draft.join("")) : undefined;
  }

  /** The hint that stands for the last rung, if one was taken. */
  get standingHint() {
    if (![...this.advice].some((key) => key.startsWith(`${this.last} `))) return undefined;
    return this.#hintsFromHere().findLast(({ key }) => this.advice.has(key));
  }

  /**
   * A letter after a whole word was refused begins a new one.
   * @param {string} letter
   */
  type(letter) {
    const kept = this.refused && this.draft.length >= this.length ? [] : this.draft;
    this.#setDraft([...kept, letter].slice(0, this.length + MOST_EXTRA_LETTERS));
  }

  erase() {
    this.#setDraft(this.draft.slice(0, -1));
  }

  /** Plays the draft, and the end word too once it is a step away. */
  submit() {
    const word = this.draft.join("");
    this.refused = this.#fault(word) !== undefined;
    if (this.refused) return;
    this.rungs.push(word);
    this.draft = [];
    if (changedPlaces(word, this.end).length === 1) this.rungs.push(this.end);
  }

  /** Clears the draft, or if there is none, takes back a rung. */
  undo() {
    if (this.draft.length === 0 && this.steps > 0) this.rungs.pop();
    this.#setDraft([]);
  }

  /** Takes the next hint for the last rung, or the last one again. */
  takeHint() {
    const hints = this.#hintsFromHere();
    const hint = hints.find(({ key }) => !this.advice.has(key)) ?? hints[hints.length - 1];
    if (!this.advice.has(hint.key)) this.hints += 1;
    this.advice.add(hint.key);
    this.#setDraft(hint.word ? [...hint.word] : []);
  }

  giveUp() {
    this.gaveUp = true;
    this.#setDraft([]);
  }

  /** @param {string[]} letters */
  #setDraft(letters) {
    this.draft = letters;
    this.refused = false;
  }

  /**
   * In the order in which they are given: the letter to change and then the word, or else the advice to undo.
   * @returns {Hint[]}
   */
  #hintsFromHere() {
    const { last } = this;
    const word = this.words.advise(this.rungs);
    if (this.rungs.includes(word))
      return [{ key: `${last} undo`, text: `The best way is back through ${word}. Try Undo.` }];
    const [place] = changedPlaces(last, word);
    return [
      { key: `${last} ${place}`, text: `Change letter ${place + 1}, the ${[...last][place]} of ${last}.`, place },
      { key: `${last} ${word}`, text: `Try ${word}.`, place, word },
    ];
  }

  /** @param {string} word */
  #fault(word) {
    return this.#faultOfShape(word) ?? (this.words.accepted.has(word) ? undefined : `${word} is not in the word list.`);
  }

  /** @param {string} word */
  #faultOfShape(word) {
    if ([...word].length !== this.length) return `Each word has ${counted(this.length, "letter")}.`;
    const changed = changedPlaces(this.last, word).length;
    if (changed === 0) return `Change one letter of ${this.last}.`;
    if (changed > 1) return `${word} changes ${changed} letters of ${this.last}. Change only one.`;
    if (this.rungs.includes(word)) return `${word} is already in your ladder.`;
    return undefined;
  }
}
