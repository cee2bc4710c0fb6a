// A puzzle's letters: how they lie on a keyboard, and how typed text folds to them.
/* exported Alphabet */

const KEY_LAYOUTS = [
  ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"],
  ["ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"],
];
const KEYS_IN_A_ROW = 11;

/**
 * Latin capitals that Unicode does not decompose, folded as the word lists fold them.
 * @type {Record<string, string>}
 */
const PLAIN_LATIN = { ẞ: "SS", Æ: "AE", Œ: "OE", Þ: "TH", Ø: "O", Đ: "D", Ð: "D", Ł: "L", Ħ: "H", Ŧ: "T" };

/**
 * The usual layout of the letters' script with any further letters added, or else rows in order.
 * @param {string[]} letters
 */
function keyRows(letters) {
  const outside = (/** @type {string[]} */ rows) => letters.filter((letter) => !rows.join("").includes(letter));
  const layout = KEY_LAYOUTS.find((rows) => outside(rows).length <= letters.length / 2) ?? [];
  const rows = layout.map((row) => [...row]);
  const further = outside(layout);
  if (rows.length > 0 && further.length <= 2) {
    rows[1].push(...further);
    return rows;
  }
  const count = Math.ceil(further.length / KEYS_IN_A_ROW);
  const length = Math.ceil(further.length / count);
  return [...Array.from({ length: count }, (_, row) => further.slice(row * length, (row + 1) * length)), ...rows];
}

class Alphabet {
  /** @param {string} letters */
  constructor(letters) {
    this.rows = keyRows([...new Set(letters)]);
    this.letters = new Set(this.rows.flat());
    /** Whether every keyboard can be expected to have them all. */
    this.plain = /^[A-Z]*$/.test(letters);
  }

  /**
   * The puzzle's letters in typed text. An accent is dropped unless its letter is one of them.
   * @param {string} text
   */
  fold(text) {
    return [...text.normalize("NFC")].flatMap((typed) => {
      const capital = typed === "ß" ? "ẞ" : typed.toLocaleUpperCase(this.letters.has("İ") ? "tr" : "en");
      if (this.letters.has(capital)) return [capital];
      return [...(PLAIN_LATIN[capital] ?? capital.normalize("NFKD"))].filter((part) => this.letters.has(part));
    });
  }
}
