// A puzzle as its readers will get it: in the site's player, and on paper.
import { openDialog } from "../base/dialogs.js";
import { element } from "../base/dom.js";
import { ask } from "../base/server.js";
import { capitalised } from "../base/wording.js";

/** @param {PuzzleView} view */
export function openPlayer({ pack, id }) {
  const frame = element("iframe", { title: "Player", src: `play/${pack}/index.html#/${pack}/${id}` });
  const dialog = openDialog("Test-solve", "preview", frame);
  frame.focus();
  frame.addEventListener("load", () => {
    const player = frame.contentWindow;
    player?.focus();
    /** @type {HTMLElement | null | undefined} */ (player?.document.querySelector(".field"))?.focus();
    // The keys go to the player, so Escape is fetched from there, unless it has something to close itself.
    const leave = (/** @type {KeyboardEvent} */ { key }) =>
      key === "Escape" && !player?.document.querySelector("dialog[open], :popover-open") && dialog.close();
    player?.addEventListener("keydown", leave, { capture: true });
  });
}

/** @param {PuzzleView} view */
export async function openPrinted({ pack, id }) {
  const sheets = element("div", { class: "sheets", tabindex: "0", autofocus: true });
  openDialog("Printed page", "preview", sheets);
  const { answer, failure } = await ask({ ask: "printed", pack, id });
  /** @type {{ pages: string[], notes: string[] }} */
  const { pages, notes } = answer ?? { pages: [], notes: [failure] };
  const sheet = (/** @type {string} */ svg, /** @type {number} */ index) =>
    element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: index ? "Solution" : "Puzzle" });
  sheets.append(...notes.map((note) => element("p", { class: "message" }, capitalised(note))), ...pages.map(sheet));
}
