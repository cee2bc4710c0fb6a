// The screen in hand, kept in step with the files. Only the newest answer is ever drawn.
import { element, find, redraw, worded } from "./base/dom.js";
import { ask } from "./base/server.js";

/** @type {Page | undefined} */
let wanted;
/** The view that is drawn, as JSON, so that an unchanged one is not drawn again. */
let drawn = "";
let askings = 0;

/** @param {Page} page */
export function openPage(page) {
  wanted = page;
  return refresh();
}

/** There are none between two screens, so that no key reaches a puzzle that is not yet shown. */
export function pageShortcuts() {
  return wanted?.element.isConnected ? wanted.shortcuts() : [];
}

/** Has the next view drawn even if it is unchanged, as its parts may be showing a failure. */
export function forgetDrawn() {
  drawn = "";
}

export async function refresh() {
  const page = wanted;
  if (!page) return;
  const asking = ++askings;
  const { answer, failure } = await ask(page.question);
  if (asking !== askings) return;
  const isShown = page.element.isConnected;
  const isStopped = find("#banner").textContent !== "";
  if (failure !== undefined) return isShown && isStopped ? undefined : showFailure(failure);
  const text = JSON.stringify(answer);
  if (isShown && text === drawn) return;
  drawn = text;
  if (!isShown) redraw(find("main"), page.element);
  find("#series").textContent = answer.title ?? "wordmill";
  page.show(answer);
}

/** @param {string} failure */
function showFailure(failure) {
  const notice = element(
    "section",
    { class: "failure" },
    element("h1", {}, "This cannot be opened"),
    element("p", { class: "message" }, ...worded(failure)),
    element("p", {}, "It opens by itself once that is mended."),
    element("a", { class: "pill", href: "#/" }, "Back to the queue"),
  );
  redraw(find("#days"));
  redraw(find("main"), notice);
}
