// A crossword: the grid, its entries, and a panel for those that are selected.
import { button, classes, element, redraw, span } from "../base/dom.js";
import { counted, lastRunText, scoreText } from "../base/wording.js";
import { ban } from "../ban.js";
import { bankPart } from "./bank.js";
import { entriesPart } from "./entries.js";
import { gridPart } from "./grid.js";
import { refillsPart } from "./refills.js";
import { Selection } from "./selection.js";

/** @returns {Desk} */
export function crosswordDesk() {
  const selection = new Selection();
  /** @type {PuzzleView} */
  let view;
  /** @type {Refill | undefined} */
  let previewed;
  /** The selection that is drawn. */
  let drawn = "";
  /**
   * The entry whose crossings the side arrows are going through.
   * @type {Entry | undefined}
   */
  let crossed;
  const on = () => view;
  const crossword = () => /** @type {Crossword} */ (view.content);

  const grid = gridPart({
    tapped: (cell, adds) => select(() => selection.tap(cell, adds)),
    dragged: (region) => select(() => selection.enclose(region)),
  });
  const entries = entriesPart(on, selection, () => select(() => {}));
  const backToList = () => entries.element.focus({ preventScroll: true });
  const bank = bankPart(on, backToList);
  const refills = refillsPart(on, preview, backToList);
  const head = element("header", { "aria-live": "polite" });
  const panel = element("div", { class: "panel" }, head, bank.element, refills.element);
  const board = element("div", { class: "board" }, grid.element, grid.legend);
  const root = element("div", { class: "crossword" }, board, entries.element, panel);

  /** @param {Refill} [refill] */
  function preview(refill) {
    if (refill === previewed) return;
    previewed = refill;
    grid.draw(crossword(), selection.all, refill);
  }

  function draw() {
    const { current, all } = selection;
    drawn = selectionKey();
    previewed = undefined;
    grid.draw(crossword(), all);
    entries.draw();
    if (!current) return;
    redraw(head, ...(all.length > 1 ? regionHead(all) : entryHead(current)));
    bank.element.hidden = all.length > 1;
    bank.show(current);
    const width = [...(crossword().grid[0] ?? "")].length;
    const squares = all.flatMap(({ cells }) => cells.map((cell) => [Math.floor(cell / width), cell % width]));
    refills.show(all, selection.isRegion ? squares : undefined);
  }

  function selectionKey() {
    return [selection.current, ...selection.all].map((entry) => entry?.place).join();
  }

  /** @param {() => void} change */
  function select(change) {
    change();
    crossed = undefined;
    if (selectionKey() === drawn) return;
    if (panel.contains(document.activeElement)) backToList();
    draw();
    entries.reveal();
  }

  /**
   * @param {number} step
   * @param {boolean} adds
   */
  function cross(step, adds) {
    const base = crossed ?? selection.current;
    if (base) select(() => selection.cross(base, step, adds));
    crossed = base;
  }

  /** @param {PuzzleView} next */
  function show(next) {
    view = next;
    selection.update(crossword().entries);
    draw();
  }

  /** @param {Entry} entry */
  function isFlagged({ word, clue, place }) {
    const findings = view.cards.find(({ id }) => id === view.id)?.findings ?? [];
    return word.isWeak || !clue || findings.some(({ message }) => message.split(" ").includes(place));
  }

  function escape() {
    if (!panel.contains(document.activeElement)) select(() => selection.choose(selection.current));
    backToList();
  }

  const move = (/** @type {number} */ step, adds = false) => select(() => selection.move(step, adds));
  const shortcuts = () => [
    { keys: ["ArrowDown", "J"], does: "Next entry", run: () => move(1), repeats: true },
    { keys: ["ArrowUp", "K"], does: "Previous entry", run: () => move(-1), repeats: true },
    { keys: ["ArrowRight"], does: "Next crossing entry", run: () => cross(1, false) },
    { keys: ["ArrowLeft"], does: "Previous crossing entry", run: () => cross(-1, false) },
    { keys: ["Shift+ArrowDown"], does: "Select the next entry too", run: () => move(1, true) },
    { keys: ["Shift+ArrowUp"], does: "Select the previous entry too", run: () => move(-1, true) },
    { keys: ["Shift+ArrowRight"], does: "Select the next crossing too", run: () => cross(1, true) },
    { keys: ["Shift+ArrowLeft"], does: "Select the previous crossing too", run: () => cross(-1, true) },
    { keys: ["F"], does: "Next weak or flagged entry", run: () => select(() => selection.seek(isFlagged)) },
    { keys: ["Enter", "E"], does: "Rewrite the clue", run: entries.edit },
    { keys: ["C"], does: "Pick a clue from the bank", run: bank.focus },
    { keys: ["R"], does: "Preview the refills", run: refills.focus },
    { keys: ["W"], does: "Type a word of your own", run: refills.focusOwn },
    { keys: ["B"], does: "Ban the word", run: () => selection.current && ban(selection.current.word.text) },
    { keys: ["Escape"], does: "Back to one entry", run: escape },
  ];
  return { element: root, show, shortcuts };
}

/** @param {Entry} entry */
function entryHead({ place, display, word, isTheme }) {
  const banning = button({ class: "link", title: "B", "data-key": "ban" }, () => ban(word.text), "Ban");
  const facts = [span(classes({ weak: word.isWeak }), isTheme ? "Theme entry" : scoreText(word)), lastRunText(word)];
  const about = element("p", { class: "about" }, place, " · ", facts[0], element("br"), facts[1]);
  return [element("h2", {}, display ?? word.text), banning, about];
}

/** @param {Entry[]} entries */
function regionHead(entries) {
  const answers = element("p", { class: "about" }, entries.map(({ word }) => word.text).join(", "));
  return [element("h2", {}, counted(entries.length, "entry", "entries")), answers];
}
