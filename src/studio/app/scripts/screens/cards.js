// A puzzle at a glance.
import { element, span } from "../base/dom.js";
import { capitalised, counted, linkTo, stateName } from "../base/wording.js";

/** The pixels of a thumbnail's square, with its line. */
const SQUARE = 8;

/** @param {Card} card */
export function stateMark({ state }) {
  return element("span", { class: `mark ${state}`, role: "img", "aria-label": stateName(state) });
}

/**
 * Its size, grade and flaws, in a few words each.
 * @param {Card} card
 */
export function factsOf({ shape, difficulty }) {
  const size =
    shape.kind === "crossword"
      ? [`${[...(shape.grid[0] ?? "")].length}×${shape.grid.length}`, counted(shape.words, "word")]
      : [counted(shape.rungs.length - 1, "step")];
  return [capitalised(difficulty), ...size];
}

/** @param {Card} card */
function flawsOf({ findings, weak }) {
  const faults = findings.filter(({ fails }) => fails).length;
  const counts = { fault: faults, warning: findings.length - faults, "weak word": weak };
  return Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? [counted(count, noun)] : []));
}

/** @param {Card} card */
function headline({ title, shape }) {
  if (shape.kind === "ladder") return `${shape.rungs[0]} → ${shape.rungs.at(-1)}`;
  return title ?? (shape.theme.join(", ") || "Themeless");
}

/** @param {string[]} grid */
function thumbnail(grid) {
  const rows = grid.map((row) => [...row]);
  const size = { width: `${(rows[0]?.length ?? 0) * SQUARE}`, height: `${rows.length * SQUARE}` };
  const canvas = element("canvas", { class: "thumbnail", "aria-hidden": "true", ...size });
  const pen = canvas.getContext("2d");
  for (const [row, squares] of rows.entries()) {
    for (const [column, square] of squares.entries()) {
      if (square === "#") pen?.fillRect(column * SQUARE, row * SQUARE, SQUARE, SQUARE);
    }
  }
  return canvas;
}

/**
 * @param {string} pack
 * @param {Card} card
 */
export function cardLink(pack, card) {
  const { id, shape, state, title } = card;
  const flaws = state === "approved" ? [] : flawsOf(card);
  const about = shape.kind === "ladder" && title ? [title] : factsOf(card);
  return element(
    "a",
    { class: `card ${state}`, href: linkTo([pack, id]), "data-key": `${pack}/${id}` },
    shape.kind === "crossword" ? thumbnail(shape.grid) : span("thumbnail rungs"),
    span("headline", element("b", {}, capitalised(id)), " ", headline(card)),
    span("about", about.join(" · ")),
    span("state", span(`mark ${state}`), [stateName(state), ...flaws].join(" · ")),
  );
}
