// Starts the page, and shows what the address asks for: `#/`, `#/PACK`, `#/PACK/ID` or `#/archive/YEAR`.

const THEME_KEY = "wordmill:theme";
const catalogVersion = document.currentScript?.dataset.catalog;
let currentView = new AbortController();

/**
 * @param {string} title
 * @param {string[]} place What the window's title has before the site's.
 * @param {Node[]} contents
 */
function showView(title, place, ...contents) {
  document.title = [...place, title].join(" · ");
  find("#title").textContent = title;
  find("#days").hidden = true;
  find("#toast").replaceChildren();
  find("#view").replaceChildren(...contents);
}

/**
 * @param {string} heading
 * @param {string} text
 * @param {Node[]} actions
 */
function showNotice(heading, text, ...actions) {
  const head = element("h2", { tabindex: "-1" }, heading);
  const notice = element("div", { class: "notice" }, head, element("p", {}, text), ...actions);
  showView(find("#title").textContent ?? "", [heading], notice);
  head.focus();
}

/**
 * Names the pack in the masthead, between links to the same puzzle of its neighbours.
 * @param {Listing[]} open
 * @param {Listing} listing
 * @param {string} id
 */
function showDay(open, listing, id) {
  const at = open.indexOf(listing);
  for (const [selector, neighbour] of Object.entries({ "#earlier": open[at - 1], "#later": open[at + 1] })) {
    if (neighbour) find(selector).setAttribute("href", `#/${neighbour.name}/${id}`);
    else find(selector).removeAttribute("href");
  }
  find("#day").replaceChildren(
    element("span", { class: "long" }, packLabel(listing.name)),
    element("span", { class: "short" }, packLabel(listing.name, "medium")),
  );
  find("#days").hidden = false;
}

/**
 * @param {Catalog} catalog
 * @param {Listing[]} open
 * @param {Listing} listing
 * @param {string | undefined} id
 * @param {AbortSignal} signal
 */
async function showPack(catalog, open, listing, id, signal) {
  const pack = /** @type {Pack} */ (await loadData(listing.name, listing.version));
  const puzzle = pack.puzzles.find((candidate) => candidate.id === id) ?? pack.puzzles.at(0);
  if (!puzzle) throw new Error("This pack has no puzzles.");
  const list = puzzle.kind === "ladder" ? await loadData(puzzle.words) : undefined;
  if (signal.aborted) return;
  const frame = new Frame(listing.name, pack, puzzle, signal, () => route([listing.name, puzzle.id]));
  const view =
    puzzle.kind === "ladder"
      ? new LadderView(puzzle, /** @type {WordList} */ (list), frame)
      : new CrosswordView(puzzle, frame);
  const place = [puzzleLabel(puzzle), packLabel(listing.name, "medium")];
  showView(pack.title?.trim() || catalog.title, place, frame.root, view.root, frame.byline());
  showDay(open, listing, puzzle.id);
  find(".tabs [aria-current=page]").scrollIntoView({ block: "nearest", inline: "nearest" });
  view.focus();
}

/**
 * @param {string[]} path
 * @param {AbortSignal} signal
 */
async function showPath([first, second], signal) {
  const catalog = /** @type {Catalog} */ (await loadData("catalog", catalogVersion));
  if (signal.aborted) return;
  const calendar = new Calendar(catalog);
  const listing = first ? calendar.open.find(({ name }) => name === first) : calendar.front();
  const home = element("a", { class: "pill strong", href: "#/" }, "Latest puzzles");
  if (listing) {
    await showPack(catalog, calendar.open, listing, second, signal);
  } else if (calendar.open.length === 0) {
    const start = calendar.all.at(0);
    showNotice("No puzzles yet", start ? `The first ones arrive on ${packLabel(start.name)}.` : "Come back soon.");
  } else if (first === "archive") {
    showView(catalog.title, ["Archive"], drawArchive(calendar, second));
    find(".archive h2").focus();
  } else if (calendar.all.some(({ name }) => name === first)) {
    showNotice("Not out yet", `These puzzles arrive on ${packLabel(first)}.`, home);
  } else {
    showNotice("No puzzles here", "There is no pack at this address.", home);
  }
}

/** @param {string[]} path */
function route(path = location.hash.slice(1).split("/").filter(Boolean)) {
  currentView.abort();
  const { signal } = (currentView = new AbortController());
  showPath(path, signal).catch((error) => {
    if (signal.aborted) return;
    const retry = button({ class: "pill strong" }, () => location.reload(), "Try again");
    showNotice("The puzzles did not load", error instanceof Error ? error.message : String(error), retry);
  });
}

/** Follows the system's colours until the reader chooses the others. */
function startTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = readSaved(THEME_KEY).dark;
  const isDark = () => (typeof chosen === "boolean" ? chosen : system.matches);
  const apply = () => {
    document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
    find("#theme").setAttribute("aria-pressed", String(isDark()));
  };
  find("#theme").onclick = () => {
    chosen = isDark() === system.matches ? !system.matches : undefined;
    writeSaved(THEME_KEY, { dark: chosen });
    apply();
  };
  system.addEventListener("change", apply);
  apply();
}

Object.assign(window, { wordmill: { receive: receiveData } });
addEventListener("hashchange", () => route());
// A page that was left open overnight gets the new day from its title.
find("#title").onclick = () => void (location.hash === "#/" && location.reload());
startTheme();
route();
