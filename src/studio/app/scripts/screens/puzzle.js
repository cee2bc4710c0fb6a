// What crosswords and ladders share: the day's tabs, the tools, the findings, and approving.
import { button, element, find, icon, redraw, span, worded } from "../base/dom.js";
import { discard, draftKey, draftsUnder } from "../base/drafts.js";
import { toast } from "../base/notices.js";
import { capitalised, dateline, linkTo } from "../base/wording.js";
import { act, isSaving } from "../changes.js";
import { crosswordDesk } from "../crossword/desk.js";
import { factsOf, stateMark } from "./cards.js";
import { CREDITS, openCredits } from "./credits.js";
import { ladderDesk } from "./ladder.js";
import { openPlayer, openPrinted } from "./previews.js";
import { goToUnread } from "./queue.js";

/**
 * @param {string} pack
 * @param {string} id
 * @returns {Page<PuzzleView>}
 */
export function puzzlePage(pack, id) {
  const bar = element("div", { class: "bar" });
  const heading = element("div", { class: "heading" });
  const root = element("section", { class: "puzzle" }, bar, heading);
  /** @type {PuzzleView} */
  let view;
  /** @type {Desk} */
  let desk;
  let drawCredits = () => {};
  const on = () => view;
  const card = () => view.cards.find((own) => own.id === view.id) ?? view.cards[0];

  const reroll = () => act({ do: "reroll" }, { on, verb: "Reroll", doing: "Rerolling…" });
  const tools = [
    { key: "T", picture: "play", label: "Solve", does: "Test-solve", run: () => openPlayer(view) },
    { key: "P", picture: "page", label: "Print", does: "See the printed page", run: () => openPrinted(view) },
    { key: "D", picture: "pencil", label: "Credits", does: "Edit the title and credits", run: editCredits },
    { key: "Shift+R", picture: "die", label: "Reroll", does: "Reroll the puzzle", run: reroll },
    { key: "I", picture: "plus", label: "New", does: "Make or import a puzzle", run: () => go(pack, `${id}/new`) },
  ];

  function editCredits() {
    drawCredits = openCredits(on);
  }

  /** An approval is for what is shown, so it never waits behind a change that is yet to be seen. */
  async function approve() {
    if (isSaving()) return;
    const unsaved = draftsUnder(draftKey(view, "")).map(([what]) => what);
    if (unsaved.length > 0) return toast("warning", `First save or discard what you typed for ${unsaved.join(", ")}.`);
    if (card().isApproved) return readOn();
    if (!(await act({ do: "approve", approved: true }, { on }))) return;
    const faults = card()
      .findings.filter(({ fails }) => fails)
      .map(({ message }) => message);
    if (faults.length > 0) toast("warning", `${pack} ${view.id} is approved, but fails \`verify\`.`, faults);
    else readOn();
  }

  function readOn() {
    if (root.isConnected) location.hash = view.reading.next ? linkTo(view.reading.next) : "#/";
  }

  function withdraw() {
    return card().isApproved && act({ do: "approve", approved: false }, { on });
  }

  function approveButton() {
    const [action, label] = card().isApproved ? [withdraw, "Approved"] : [approve, "Approve"];
    const title = card().isApproved ? "Take the approval back (Shift+A)" : "Approve, and read the next (A)";
    const look = card().isApproved ? "pill approved" : "pill strong";
    return button({ class: look, title, "data-key": "approve" }, action, icon("check"), label);
  }

  function drawBar() {
    const buttons = tools.map(({ key, picture, label, does, run }) => {
      const attributes = { class: "tool", title: `${does} (${key})`, "aria-label": label, "data-key": label };
      return button(attributes, run, icon(picture), span("label", label));
    });
    redraw(bar, tabs(view), element("div", { class: "actions" }, ...buttons, approveButton()));
  }

  function drawHeading() {
    redraw(heading, titleLine(view, card()), findings(card()), ...strayDrafts(view, drawHeading));
  }

  /** @param {PuzzleView} next */
  function show(next) {
    const isOfAnotherKind = view?.content.kind !== next.content.kind;
    view = next;
    document.title = `${dateline(pack)} ${view.id} – wordmill studio`;
    if (isOfAnotherKind) {
      desk = view.content.kind === "crossword" ? crosswordDesk() : ladderDesk();
      redraw(root, bar, heading, desk.element);
    }
    drawDays(view);
    drawBar();
    drawHeading();
    drawCredits();
    desk.show(view);
  }

  /** @param {number} step */
  function turn(step) {
    const sibling = view.cards[view.cards.indexOf(card()) + step];
    if (sibling) go(pack, sibling.id);
  }

  const shortcuts = () => [
    { keys: ["A"], does: "Approve, and read the next", run: approve },
    { keys: ["Shift+A"], does: "Take the approval back", run: withdraw },
    { keys: ["N"], does: "Skip to the next unread puzzle", run: () => goToUnread(view.reading) },
    ...desk.shortcuts(),
    ...tools.map(({ key, does, run }) => ({ keys: [key], does, run })),
    { keys: [","], does: "Previous puzzle of the day", run: () => turn(-1) },
    { keys: ["."], does: "Next puzzle of the day", run: () => turn(1) },
    { keys: ["["], does: "Previous day", run: () => go(view.before, view.id) },
    { keys: ["]"], does: "Next day", run: () => go(view.after, view.id) },
  ];
  return { element: root, question: { ask: "puzzle", pack, id }, show, shortcuts };
}

/**
 * @param {string | null} pack
 * @param {string} id
 */
function go(pack, id) {
  if (pack) location.hash = linkTo([pack, id]);
}

/** @param {PuzzleView} view */
function drawDays({ pack, id, before, after }) {
  const arrow = (/** @type {string | null} */ to, /** @type {string} */ side, /** @type {string} */ label) =>
    button({ class: "tool", "aria-label": label, disabled: !to, "data-key": side }, () => go(to, id), icon(side));
  const date = span("date", dateline(pack, { dateStyle: "full" }));
  redraw(find("#days"), arrow(before, "left", "Previous day"), date, arrow(after, "right", "Next day"));
}

/** @param {PuzzleView} view */
function tabs({ pack, id, cards }) {
  const tab = (/** @type {Card} */ card) => {
    const attributes = { href: linkTo([pack, card.id]), "aria-current": card.id === id && "page" };
    return element("a", attributes, stateMark(card), capitalised(card.id));
  };
  const queue = element("a", { href: "#/", title: "Q" }, icon("calendar"), "Queue");
  return element("nav", { class: "tabs", "aria-label": "Puzzles" }, queue, ...cards.map(tab));
}

/**
 * @param {PuzzleView} view
 * @param {Card} card
 */
function titleLine({ credits, id, isPublished }, card) {
  const mean = card.meanScore !== null && `mean score ${card.meanScore}`;
  const facts = [credits.author && `By ${credits.author}`, ...factsOf(card), mean, credits.note].filter(Boolean);
  const title = element("h1", {}, credits.title ?? capitalised(id));
  const tag = isPublished && span("tag", "Published");
  return element("div", { class: "title" }, title, tag, span("about", facts.join(" · ")));
}

/** @param {Card} card */
function findings({ findings }) {
  const items = findings.map(({ fails, message }) => element("li", { class: fails && "fails" }, ...worded(message)));
  return items.length > 0 && element("ul", { class: "findings", tabindex: "0", "aria-label": "Findings" }, ...items);
}

/**
 * Clues that were being typed for answers that have since left the grid.
 * @param {PuzzleView} view
 * @param {() => void} draw
 */
function strayDrafts(view, draw) {
  const answers = view.content.kind === "crossword" ? view.content.entries.map(({ word }) => word.text) : [];
  const homes = new Set([...answers, ...CREDITS]);
  const strays = draftsUnder(draftKey(view, "")).filter(([what]) => !homes.has(what));
  return strays.map(([answer, { text }]) => {
    const forget = () => {
      discard(draftKey(view, answer));
      draw();
    };
    const words = `${answer} is no longer in the grid. You had typed: ${text}`;
    return element("p", { class: "rival" }, words, button({ class: "link" }, forget, "Discard"));
  });
}
