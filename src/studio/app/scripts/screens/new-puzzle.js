// Putting another crossword in a day: one made round the editor's theme, or a contributor's file.
import { button, element, find, focusOn, form, redraw, span, worded } from "../base/dom.js";
import { discard, draftField, draftOf, draftsUnder, retain } from "../base/drafts.js";
import { capitalised, dateline, linkTo } from "../base/wording.js";
import { act } from "../changes.js";

/** The theme's drafts belong to no day and outlast their use, so that another day or grid can be tried. */
const THEME = "theme/";
const USUAL_ROWS = 4;
const MOST_FILE_BYTES = 4 << 20;
const COLUMNS = { answer: "Answer", clue: "Clue", mark: "Circled letters" };
/** @type {Record<string, string>} */
const EXAMPLE = { answer: "SOAK UP THE SUN", clue: "Bask on the beach", mark: "OAK" };

/**
 * @param {string} pack
 * @param {string} id Failing a crossword with this id, the largest is meant.
 * @returns {Page<PuzzleView>}
 */
export function newPuzzlePage(pack, id) {
  const target = element("header", {});
  const table = element("div", { class: "theme-rows" });
  const themeMessage = element("p", { class: "message", role: "alert" });
  const fileMessage = element("p", { class: "message", role: "alert" });
  /** @type {PuzzleView} */
  let view;
  let rows = Math.max(USUAL_ROWS, ...draftsUnder(THEME).map(([key]) => Number.parseInt(key) + 1 || 0));

  /**
   * @param {object} action
   * @param {HTMLElement} message
   * @param {string} doing
   * @param {() => void} [saved]
   */
  async function replace(action, message, doing, saved) {
    message.textContent = "";
    const failed = (/** @type {string} */ failure) => redraw(message, ...worded(failure));
    root.setAttribute("aria-busy", "true");
    const isDone = await act(action, { on: () => view, verb: "Replace it", doing, failed, saved });
    root.removeAttribute("aria-busy");
    if (isDone) location.hash = linkTo([pack, view.id]);
  }

  function make() {
    return replace({ do: "theme", ...typedTheme(rows) }, themeMessage, "Making the grid…", () => retain(THEME));
  }

  function clear() {
    for (const [key] of draftsUnder(THEME)) discard(THEME + key);
    theme.reset();
    focusOn(theme, "input");
  }

  /** @param {File} file */
  async function take(file) {
    if (file.size > MOST_FILE_BYTES) {
      fileMessage.textContent = `${file.name} is larger than the limit of 4 MiB.`;
      return;
    }
    const bytes = [...new Uint8Array(await file.arrayBuffer())];
    await replace({ do: "import", file: file.name, bytes }, fileMessage, "Importing…");
  }

  function addRow() {
    table.append(...themeRow(rows));
    focusOn(table, `[data-key="${THEME}${rows}/answer"]`);
    rows += 1;
  }

  table.append(...Object.values(COLUMNS).map((label) => span("about", label)));
  for (let row = 0; row < rows; row++) table.append(...themeRow(row));
  const theme = form(
    { class: "sheet" },
    make,
    element("h2", {}, "From a theme of your own"),
    element("p", { class: "about" }, "Give answers in pairs of equal length; one more may cross the middle."),
    element(
      "p",
      { class: "about" },
      ...worded("A clue with `{entries}` makes the revealer, and names the others there."),
    ),
    element("label", {}, "Title", draftField("input", `${THEME}title`, "")),
    table,
    themeMessage,
    element(
      "footer",
      {},
      button({ class: "pill" }, addRow, "Add an answer"),
      button({ class: "pill" }, clear, "Clear"),
      element("button", { class: "pill strong" }, "Make the crossword"),
    ),
  );
  const file = element("div", { class: "sheet" }, element("h2", {}, "From a file"), dropZone(take), fileMessage);
  const root = element("section", { class: "new-puzzle" }, target, theme, file);

  /** @param {PuzzleView} next */
  function show(next) {
    const crosswords = next.cards.filter(({ shape }) => shape.kind === "crossword");
    const largest = crosswords.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
    view = { ...next, id: (crosswords.find((card) => card.id === id) ?? largest)?.id ?? next.id };
    document.title = "New puzzle – wordmill studio";
    redraw(find("#days"));
    const ids = crosswords.map((card) => card.id);
    const days = picker("Day", view.queued, pack, dateline, (day) => [day, view.id]);
    const puzzles = picker("In place of", ids, view.id, capitalised, (other) => [pack, other]);
    const back = element("a", { class: "pill", href: linkTo([pack, view.id]) }, "Back to that puzzle");
    redraw(target, element("h1", {}, "New puzzle"), days, puzzles, back);
  }

  const shortcuts = () => [
    { keys: ["T"], does: "Type a theme", run: () => focusOn(theme, "input") },
    { keys: ["O"], does: "Open a file", run: () => file.querySelector("input")?.click() },
  ];
  return { element: root, question: { ask: "puzzle", pack, id }, show, shortcuts };
}

/** @param {Card} card */
function sizeOf({ shape }) {
  return shape.kind === "crossword" ? shape.words : 0;
}

/** @param {number} row */
function themeRow(row) {
  return Object.entries(COLUMNS).map(([column, label]) => {
    const attributes = { "aria-label": `${label} ${row + 1}`, placeholder: row === 0 && `e.g. ${EXAMPLE[column]}` };
    return draftField("input", `${THEME}${row}/${column}`, "", attributes);
  });
}

/** @param {number} rows */
function typedTheme(rows) {
  const typed = (/** @type {string} */ key) => draftOf(THEME + key)?.text.trim() ?? "";
  const entries = Array.from({ length: rows }, (_, row) =>
    Object.fromEntries(Object.keys(COLUMNS).map((column) => [column, typed(`${row}/${column}`)])),
  );
  return { title: typed("title"), entries: entries.filter((entry) => Object.values(entry).some(Boolean)) };
}

/**
 * @param {string} label
 * @param {string[]} values
 * @param {string} chosen
 * @param {(value: string) => string} nameOf
 * @param {(value: string) => Address} addressOf
 */
function picker(label, values, chosen, nameOf, addressOf) {
  const options = values.map((value) => element("option", { value, selected: value === chosen }, nameOf(value)));
  const select = element("select", { "data-key": label }, ...options);
  select.addEventListener("change", () => location.replace(`${linkTo(addressOf(select.value))}/new`));
  return element("label", {}, label, select);
}

/** @param {(file: File) => unknown} take */
function dropZone(take) {
  const input = element("input", { type: "file", class: "unseen", accept: ".puz,.ipuz,.xd" });
  const about = span("about", "Its grid, clues, credits, note and circles are kept.");
  const zone = element("label", { class: "drop" }, input, "Drop a .puz, .ipuz or .xd here, or choose one", about);
  input.addEventListener("change", () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  });
  zone.addEventListener("dragover", () => zone.classList.add("over"));
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", ({ dataTransfer }) => {
    zone.classList.remove("over");
    if (dataTransfer?.files[0]) take(dataTransfer.files[0]);
  });
  return zone;
}
