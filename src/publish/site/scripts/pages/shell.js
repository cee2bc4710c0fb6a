// What every page has: the masthead, and a place for one view at a time.
/* exported showView, showNotice, showLoading, showDay, showNews, focusHeading */

/**
 * @param {string[]} place What the window's title has before the site's.
 * @param {Node[]} contents
 */
function showView(place, ...contents) {
  document.title = [...place, find("#title span").textContent].join(" · ");
  find("#days").hidden = true;
  find("#news").hidden = true;
  find("#archive").setAttribute("href", "#/archive");
  find("#view").replaceChildren(...contents);
  clearToast();
}

/** Tells a screen reader of the new page. An embedded one must not take the focus from the page round it. */
function focusHeading() {
  if (mayTakeFocus()) find("#view h2").focus({ preventScroll: true });
}

/**
 * @param {string} heading
 * @param {string} text
 * @param {Node[]} actions
 */
function showNotice(heading, text, ...actions) {
  const head = element("h2", { tabindex: "-1" }, heading);
  const row = element("div", { class: "actions" }, ...actions);
  showView([heading], element("div", { class: "notice" }, head, element("p", {}, text), row));
  focusHeading();
}

/** Takes the old view away at once, so that it takes no more moves. */
function showLoading() {
  find("#view").replaceChildren(element("p", { class: "loading", role: "status" }, "Loading…"));
}

/**
 * Names the pack in the masthead, between links to the same puzzle of its neighbours.
 * @param {Place} place
 */
function showDay({ calendar, listing, puzzle }) {
  const open = calendar.open();
  const at = open.findIndex(({ name }) => name === listing.name);
  for (const [selector, neighbour] of Object.entries({ "#earlier": open[at - 1], "#later": open[at + 1] })) {
    if (neighbour) find(selector).setAttribute("href", linkTo(neighbour, puzzle.id));
    else find(selector).removeAttribute("href");
  }
  find("#day").replaceChildren(
    element("span", { class: "long" }, packLabel(listing.name)),
    element("span", { class: "short" }, packLabel(listing.name, "medium")),
  );
  find("#days").hidden = false;
  find("#archive").setAttribute("href", `#/archive/${listing.name}`);
}

/**
 * Gives word of a later day than the one in hand, if there is one.
 * @param {Place} place
 */
function showNews({ calendar, listing, puzzle }) {
  const front = calendar.front();
  if (!front || !isDay(front.name) || front.name <= listing.name) return;
  const day = formatDay(front.name, { month: "long", day: "numeric" });
  const link = element("a", { href: linkTo(front, puzzle.id) }, `New puzzles for ${day}`, icon("right"));
  const news = find("#news");
  const dismiss = button({ class: "tool", "aria-label": "Dismiss" }, () => (news.hidden = true), icon("close"));
  news.replaceChildren(link, dismiss);
  news.hidden = false;
}
