// Starts the studio: the address picks a screen, and the masthead has what every screen shares.
import { button, find, icon, redraw } from "./base/dom.js";
import { hasUnsaved } from "./base/drafts.js";
import { listenToKeys, showKeys } from "./base/keys.js";
import { linkTo } from "./base/wording.js";
import { act, checkFiles, isSaving, pulse, pulses } from "./changes.js";
import { newPuzzlePage } from "./screens/new-puzzle.js";
import { puzzlePage } from "./screens/puzzle.js";
import { queuePage } from "./screens/queue.js";
import { openPage, pageShortcuts } from "./session.js";

const FILE_POLL = 1500;

/** @type {Shortcut[]} */
const EVERYWHERE = [
  { keys: ["Q"], does: "Go to the queue", run: () => (location.hash = "#/") },
  { keys: ["Ctrl+Z", "U"], does: "Undo", run: () => retrace("undo") },
  { keys: ["Ctrl+Shift+Z", "Ctrl+Y", "Shift+U"], does: "Redo", run: () => retrace("redo") },
  { keys: ["?"], does: "Show these keys", run: listKeys },
];

function shortcuts() {
  return [...pageShortcuts(), ...EVERYWHERE];
}

function listKeys() {
  showKeys(shortcuts());
}

/** `#/`, `#/queue/PACK`, `#/PACK/ID` or `#/PACK/ID/new`. */
function route() {
  const [first = "queue", second, third] = location.hash.split("/").slice(1).filter(Boolean);
  if (first === "queue") return openPage(queuePage(second));
  return openPage((third === "new" ? newPuzzlePage : puzzlePage)(first, second ?? ""));
}

/**
 * Takes a step back or again, and shows the puzzle that it changed.
 * @param {"undo" | "redo"} way
 */
async function retrace(way) {
  const step = pulse[way];
  if (!step || isSaving()) return;
  const isDone = await act({ do: "retrace", way, serial: step.serial }, { verb: way === "undo" ? "Undo" : "Redo" });
  if (isDone && step.puzzle) location.hash = linkTo(step.puzzle);
}

/**
 * @param {"undo" | "redo"} way
 * @param {string} label
 */
function stepButton(way, label) {
  const made = button({ class: "tool", "aria-label": label, disabled: true }, () => retrace(way), icon(way));
  pulses.addEventListener("pulse", () => {
    const step = pulse[way];
    made.disabled = !step;
    made.title = step ? `${label}: ${step.text}` : "";
  });
  return made;
}

const keysButton = button({ class: "tool", "aria-label": "Keys", title: "Keys (?)" }, listKeys, icon("keys"));
redraw(find("#steps"), stepButton("undo", "Undo"), stepButton("redo", "Redo"), keysButton);
listenToKeys(shortcuts);
addEventListener("hashchange", route);
addEventListener("focus", checkFiles);
addEventListener("beforeunload", (event) => {
  if (isSaving() || hasUnsaved()) event.preventDefault();
});
// A file that misses the place for it would otherwise replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
setInterval(() => document.hidden || checkFiles(), FILE_POLL);
await checkFiles();
await route();
