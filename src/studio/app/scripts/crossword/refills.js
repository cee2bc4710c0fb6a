// The ranked refills of the selection. Pointing at one shows it in the grid, and choosing it writes it.
import { button, element, focusOn, form, redraw, span, withArrows } from "../base/dom.js";
import { askLatest } from "../base/server.js";
import { capitalised, counted } from "../base/wording.js";
import { act } from "../changes.js";

/** The milliseconds for which an entry stays selected before its refills are sought unasked. */
const LINGER = 250;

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

  /** @param {Refill} [refill] */
  function point(refill) {
    shown = refill;
    preview(refill);
  }

  /** @param {Refill} refill */
  function choice(refill) {
    const chosen = wish;
    const isNamed = (/** @type {Refill["changes"][number]} */ { place }) => chosen.entries.includes(place);
    const others = refill.changes.filter((change) => !isNamed(change));
    const words = span("words", ...refill.changes.filter(isNamed).map(newWord));
    const cost = span("remark", others.length > 0 ? `+${counted(others.length, "other")}` : "");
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
    // A finger cannot point, so its first tap shows the refill, and its second takes it.
    made.addEventListener("pointerdown", ({ pointerType }) => (isSeen = pointerType === "mouse" || shown === refill));
    made.addEventListener("keydown", () => (isSeen = true));
    made.addEventListener("pointermove", ({ pointerType }) => pointerType === "mouse" && point(refill));
    made.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && point());
    made.addEventListener("focus", () => point(refill));
    made.addEventListener("blur", () => point());
    return element("li", {}, made);
  }

  /** @param {string} failure */
  function refusal(failure) {
    const mayForce = failure.includes("--force") && !wish.force;
    const force = button({ class: "link" }, () => search({ ...wish, force: true }, true), "Let edited clues go too");
    const facts = failure.split("\n").filter((line) => !line.trim().startsWith("help:"));
    return element("li", { class: "message" }, capitalised(facts.join("\n")), "\n", mayForce && force);
  }

  const askFor = askLatest(({ answer: refills, failure }) => {
    if (lingering) return;
    list.inert = false;
    redraw(list, ...(failure === undefined ? refills.map(choice) : [refusal(failure)]));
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
    ownForm.hidden = selected.length > 1;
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
  return element("span", { class: "word", title }, change.new, element("small", {}, ` ${change.score ?? "–"} `));
}
