// The ranked refills of the selection. Pointing at one shows it in the grid, and choosing it writes it.
import { button, classes, element, focusOn, form, redraw, span, withArrows, worded } from "../base/dom.js";
import { askLatest } from "../base/server.js";
import { counted } from "../base/wording.js";
import { act } from "../changes.js";

/** The milliseconds for which an entry stays selected before its refills are sought unasked. */
const LINGER = 250;
const ADVICE = "Try a word of your own, or reroll the puzzle.";
const ADVICE_FOR_OWN_WORD = "Try a word that keeps more of the old letters, or none to see what fits.";

/**
 * @param {() => PuzzleView} on
 * @param {(refill?: Refill) => void} preview
 * @param {() => void} done Gives the keys back to the list of entries.
 */
export function refillsPart(on, preview, done) {
  const list = withArrows(element("ol", { class: "choices" }));
  const own = element("input", { "aria-label": "Your own word", autocomplete: "off", spellcheck: "false" });
  const ownForm = form({ class: "inline" }, tryOwn, own, element("button", { class: "pill" }, "Try"));
  const root = element("section", { class: "refills" }, element("h3", {}, "Refills"), ownForm, list);
  /** @type {{ entries: string[], squares?: number[][], word?: string, force?: boolean }} */
  let wish = { entries: [] };
  let wantsFocus = false;
  /** The timer of a search that has not begun. */
  let lingering = 0;
  /** @type {Refill | undefined} */
  let shown;
  /** @type {Refill[]} */
  let listed = [];

  /** @param {Refill} [refill] */
  function point(refill) {
    shown = refill;
    for (const [index, item] of list.querySelectorAll(".choice").entries()) {
      item.classList.toggle("previewed", listed[index] === refill);
    }
    preview(refill);
  }

  /** @param {Refill} refill */
  function choice(refill) {
    const chosen = wish;
    const isNamed = (/** @type {Refill["changes"][number]} */ { place }) => chosen.entries.includes(place);
    const others = refill.changes.filter((change) => !isNamed(change));
    const words = span("words", ...refill.changes.filter(isNamed).map(newWord));
    const remarks = [refill.isNoBetter && "No better", others.length > 0 && `+${counted(others.length, "other")}`];
    const cost = span("remark", remarks.filter(Boolean).join(", "));
    let isSeen = true;
    const take = () => {
      if (!isSeen) return point(refill);
      done();
      act({ do: "refill", wish: chosen, grid: refill.grid }, { on, saved: () => (own.value = "") });
    };
    const attributes = { class: "choice", "data-key": refill.grid.join() };
    const losses = refill.changes.map(
      ({ lostClue }) => lostClue && span("others weak", `Loses your clue: ${lostClue}`),
    );
    const made = button(attributes, take, words, cost, span("words others", ...others.map(newWord)), ...losses);
    made.append(span("others again", "Tap again to take it"));
    // A finger cannot point, so its first tap shows the refill, and its second takes it.
    made.addEventListener("pointerdown", ({ pointerType }) => (isSeen = pointerType === "mouse" || shown === refill));
    made.addEventListener("keydown", () => (isSeen = true));
    made.addEventListener("pointermove", ({ pointerType }) => pointerType === "mouse" && point(refill));
    made.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && point());
    made.addEventListener("focus", () => point(refill));
    made.addEventListener("blur", () => point());
    return element("li", {}, made);
  }

  /**
   * The server's help is for the command line, so the page has its own.
   * @param {string} failure
   */
  function refusal(failure) {
    const lines = failure.replace(`${on().pack} ${on().id}: `, "").split("\n");
    const facts = lines.map((line) => line.trim()).filter((line) => !line.startsWith("help:"));
    const force = button({ class: "link" }, () => search({ ...wish, force: true }, true), "Let edited clues go too");
    const advice = wish.word ? ADVICE_FOR_OWN_WORD : ADVICE;
    const mayForce = failure.includes("--force") && !wish.force;
    const remedy = mayForce ? force : failure.includes("--with") && element("p", {}, advice);
    return element("li", { class: "message" }, ...facts.map((fact) => element("p", {}, ...worded(`${fact}.`))), remedy);
  }

  const askFor = askLatest(({ answer: refills, failure }) => {
    if (lingering) return;
    list.inert = false;
    listed = refills ?? [];
    redraw(list, ...(failure === undefined ? listed.map(choice) : [refusal(failure)]));
    if (wantsFocus) focus();
  });

  /** @param {typeof wish} next */
  function expect(next) {
    clearTimeout(lingering);
    lingering = 0;
    wish = next;
    list.inert = true;
    point();
  }

  /**
   * @param {typeof wish} next
   * @param {boolean} takesFocus
   */
  function search(next, takesFocus) {
    expect(next);
    wantsFocus = takesFocus;
    askFor({ ask: "refills", pack: on().pack, id: on().id, wish });
  }

  function tryOwn() {
    search({ entries: wish.entries, word: own.value.trim() || undefined }, true);
  }

  /**
   * @param {Entry[]} selected
   * @param {number[][]} [squares] Their rows and columns, if they are a region.
   */
  function show(selected, squares) {
    const entries = selected.map(({ place }) => place);
    if (entries.join() !== wish.entries.join()) own.value = "";
    ownForm.hidden = selected.length > 1 || selected[0].isTheme;
    own.placeholder = `Your word (${selected[0].cells.length})`;
    expect({ entries, squares });
    lingering = setTimeout(() => search(wish, false), LINGER);
  }

  function focus() {
    if (lingering) return search(wish, true);
    wantsFocus = list.inert;
    focusOn(list, "button");
  }

  return { element: root, show, focus, focusOwn: () => own.focus() };
}

/** @param {Refill["changes"][number]} change */
function newWord(change) {
  const title = `${change.place}, now ${change.old}: ${change.clue ?? "no clue"}`;
  const score = element("small", {}, ` ${change.score ?? "–"} `);
  return element("span", { class: classes({ word: true, weak: change.isWeak }), title }, change.new, score);
}
