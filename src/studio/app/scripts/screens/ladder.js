// A ladder: the printed solution, its caption, and every other shortest solution.
import { button, classes, element, focusOn, form, redraw, span, withArrows, worded } from "../base/dom.js";
import { counted, lastRunText, scoreText } from "../base/wording.js";
import { act } from "../changes.js";
import { ban } from "../ban.js";
import { creditField, saveCredits } from "./credits.js";

/** @returns {Desk} */
export function ladderDesk() {
  const printed = element("div", { class: "printed" });
  const solutions = element("div", { class: "solutions" });
  const root = element("div", { class: "ladder" }, printed, solutions);
  /** @type {PuzzleView} */
  let view;
  const on = () => view;

  /** @param {Solution} solution */
  function choice({ rungs, isPrinted, objection }) {
    const texts = rungs.map(({ text }) => text);
    const choose = () => isPrinted || objection || act({ do: "solution", rungs: texts }, { on });
    const words = rungs.map((word) => span(classes({ word: true, weak: word.isWeak }), word.text, scoreOf(word)));
    const remark = span("remark", ...worded(isPrinted ? "Printed" : (objection ?? "")));
    const state = { "aria-pressed": `${isPrinted}`, "aria-disabled": `${objection !== null}` };
    const attributes = { class: "choice", "data-key": texts.join(), ...state };
    return element("li", {}, button(attributes, choose, span("words", ...words), remark));
  }

  /** @param {PuzzleView} next */
  function show(next) {
    view = next;
    const ladder = /** @type {Ladder} */ (view.content);
    const save = element("button", { class: "pill", "data-key": "save" }, "Save");
    const caption = form({ class: "inline" }, () => saveCredits(on), creditField(view, "title", "Caption"), save);
    const rungs = ladder.rungs.map((word, step) => rung(word, ladder.rungs[step - 1]));
    redraw(printed, caption, element("ol", { class: "rungs", "aria-label": "Printed solution" }, ...rungs));
    const shown = ladder.solutions.length;
    const cut = shown < ladder.count && element("p", { class: "about" }, `The first ${shown} are shown.`);
    const printableFirst = ladder.solutions.toSorted((a, b) => Number(!b.objection) - Number(!a.objection));
    const list = withArrows(element("ol", {}, ...printableFirst.map(choice)));
    redraw(solutions, element("h2", {}, counted(ladder.count, "shortest solution")), cut, list);
  }

  const shortcuts = () => [
    { keys: ["ArrowDown", "S"], does: "Choose the printed solution", run: () => focusOn(solutions, "button") },
    { keys: ["Enter", "C"], does: "Edit the caption", run: () => focusOn(printed, "input") },
    { keys: ["B"], does: "Ban a rung", run: () => focusOn(printed, ".rungs button") },
  ];
  return { element: root, show, shortcuts };
}

/** @param {Word} word */
function scoreOf({ score }) {
  return element("small", {}, ` ${score ?? "–"} `);
}

/**
 * @param {Word} word
 * @param {Word} [above]
 */
function rung(word, above) {
  const before = [...(above ?? word).text];
  const tiles = [...word.text].map((letter, at) => span(letter === before[at] ? "tile" : "tile changed", letter));
  const facts = span("about", span(classes({ weak: word.isWeak }), scoreText(word)), span("", lastRunText(word)));
  const banning = button({ class: "link", "aria-label": `Ban ${word.text}` }, () => ban(word.text), "Ban");
  return element("li", {}, span("tiles", ...tiles), facts, banning);
}
