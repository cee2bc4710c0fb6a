// The queue: the coming weeks, how much of them has been read, and how long the series will last.
import { button, element, find, icon, redraw, span, worded } from "../base/dom.js";
import { toast } from "../base/notices.js";
import { capitalised, counted, dateline, isDay, linkTo, mondayOf } from "../base/wording.js";
import { cardLink } from "./cards.js";
import { openGenerate } from "./generate.js";

/** With fewer days queued than this, the runway is shown as a warning. */
const SHORT_RUNWAY = 7;
const NAMED_GAPS = 3;

/** @param {Reading} reading */
export function goToUnread({ next }) {
  if (next) location.hash = linkTo(next);
  else toast("news", "No other queued puzzle is waiting to be read.");
}

/**
 * @param {string} [from] The first pack to show, in place of today's.
 * @returns {Page<QueueView>}
 */
export function queuePage(from) {
  const root = element("section", { class: "queue" });
  /** @type {QueueView} */
  let view;

  /** @param {QueueView} next */
  function show(next) {
    view = next;
    document.title = "Queue – wordmill studio";
    redraw(find("#days"));
    const empty = view.packs.length === 0 && element("p", { class: "empty" }, "There are no packs yet.");
    const pages = element("nav", { class: "pages", "aria-label": "Other weeks" });
    redraw(pages, pageLink("Earlier", view.earlier), pageLink("Later", view.later));
    redraw(root, summary(view), empty, ...weeks(view), pages);
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  function move(rows, columns) {
    const table = [...root.querySelectorAll(".day")].map((day) => [...day.querySelectorAll("a")]);
    const days = table.filter((cards) => cards.length > 0);
    const isFocused = (/** @type {Element} */ card) => card === document.activeElement;
    const row = days.findIndex((cards) => cards.some(isFocused));
    if (row < 0) return days[0]?.[0].focus();
    const cards = days[row + rows] ?? [];
    cards[Math.min(days[row].findIndex(isFocused) + columns, cards.length - 1)]?.focus();
  }

  /** @param {string | null} name */
  const turnTo = (name) => name && (location.hash = `#/queue/${name}`);
  const shortcuts = () => [
    { keys: ["N"], does: "Read the next unread puzzle", run: () => goToUnread(view.reading) },
    { keys: ["G"], does: "Generate more days", run: () => openGenerate(view) },
    {
      keys: ["I"],
      does: "Make or import a puzzle",
      run: () => root.querySelector("header")?.querySelector("a")?.click(),
    },
    { keys: ["ArrowDown", "J"], does: "Next day", run: () => move(1, 0), repeats: true },
    { keys: ["ArrowUp", "K"], does: "Previous day", run: () => move(-1, 0), repeats: true },
    { keys: ["ArrowRight"], does: "Next puzzle of the day", run: () => move(0, 1) },
    { keys: ["ArrowLeft"], does: "Previous puzzle of the day", run: () => move(0, -1) },
    { keys: ["["], does: "Earlier weeks", run: () => turnTo(view.earlier) },
    { keys: ["]"], does: "Later weeks", run: () => turnTo(view.later) },
  ];
  return { element: root, question: { ask: "queue", from }, show, shortcuts };
}

/**
 * @param {string} label
 * @param {string | null} name
 */
function pageLink(label, name) {
  return name && element("a", { class: "pill", href: `#/queue/${name}`, "data-key": label }, label);
}

/** @param {QueueView} view */
function summary(view) {
  const { reading, runway, packs } = view;
  const { approved, queued } = reading;
  const meter = element("progress", { max: `${queued || 1}`, value: `${approved}`, "aria-label": "Approved" });
  const open = packs.find(({ isPublished, cards }) => !isPublished && cards.length > 0);
  const read = { class: "pill strong", title: "N", "data-key": "read" };
  const tools = element(
    "div",
    { class: "actions" },
    open && element("a", { class: "tool", href: `#/${open.name}/-/new`, title: "I" }, icon("plus"), "New puzzle"),
    button({ class: "tool", title: "G", "data-key": "more" }, () => openGenerate(view), icon("calendar"), "Generate"),
    reading.next && button(read, () => goToUnread(reading), "Next unread"),
  );
  return element(
    "header",
    { class: "summary" },
    element("h1", { class: "unseen" }, "Queue"),
    figure(`${approved} of ${queued} approved`, meter),
    ...(runway ? runwayFigures(runway) : []),
    tools,
  );
}

/**
 * @param {string} headline
 * @param {Child} detail
 */
function figure(headline, detail, isWorrying = false) {
  return element("p", { class: isWorrying ? "figure worrying" : "figure" }, element("b", {}, headline), detail);
}

/** @param {Runway} runway */
function runwayFigures({ last, days, missing, stocks }) {
  const gaps = missing.slice(0, NAMED_GAPS).map((day) => dateline(day));
  const lasting = (/** @type {Runway["stocks"][number]} */ { id, what, firstReturn }) => {
    const end = firstReturn && dateline(firstReturn, { dateStyle: "medium" });
    return figure(capitalised(`${id} ${what}`), end ? `first repeat on ${end}` : "no repeat in five years");
  };
  return [
    figure(`${counted(days, "day")} queued`, `up to ${dateline(last)}`, days < SHORT_RUNWAY),
    missing.length > 0 && figure(`${counted(missing.length, "day")} missing`, gaps.join("; "), true),
    ...stocks.map(lasting),
  ];
}

/** @param {QueueView} view */
function weeks({ packs, today }) {
  /** @type {Map<string, QueuedPack[]>} */
  const byWeek = new Map();
  for (const pack of packs) {
    const monday = isDay(pack.name) && dateline(mondayOf(pack.name), { month: "long", day: "numeric" });
    const heading = monday ? `Week of ${monday}` : "Packs";
    byWeek.set(heading, [...(byWeek.get(heading) ?? []), pack]);
  }
  return [...byWeek].map(([heading, own]) =>
    element("section", { class: "week" }, element("h2", {}, heading), ...own.map((pack) => dayRow(pack, today))),
  );
}

/**
 * @param {QueuedPack} pack
 * @param {string | null} today
 */
function dayRow({ name, isPublished, damage, cards }, today) {
  const tag = isPublished && span("tag", name === today ? "Today" : "Published");
  const damaged = damage && element("p", { class: "message damage" }, element("b", {}, "Damaged: "), ...worded(damage));
  const links = element("div", { class: "cards" }, damaged, ...cards.map((card) => cardLink(name, card)));
  return element("div", { class: "day" }, element("h3", {}, dateline(name), tag), links);
}
