// A puzzle's title, credits and note. Only what was typed is sent, so another's edit to the rest stays.
import { openDialog } from "../base/dialogs.js";
import { button, element, focusOn, form, redraw } from "../base/dom.js";
import { discard, draftField, draftKey, draftOf, rivalOf, settle } from "../base/drafts.js";
import { capitalised } from "../base/wording.js";
import { act } from "../changes.js";

/** @type {(keyof Credits)[]} */
export const CREDITS = ["title", "author", "copyright", "note"];

/**
 * @param {PuzzleView} view
 * @param {keyof Credits} credit
 * @param {string} label
 */
export function creditField(view, credit, label = capitalised(credit)) {
  const key = draftKey(view, credit);
  const saved = view.credits[credit] ?? "";
  const field = draftField(credit === "note" ? "textarea" : "input", key, saved);
  return element("div", {}, element("label", {}, label, field), rivalOf(key, saved));
}

/**
 * @param {() => PuzzleView} on
 * @param {(message: string) => void} [failed]
 */
export function saveCredits(on, failed) {
  const view = on();
  const typed = CREDITS.flatMap((credit) => {
    const draft = draftOf(draftKey(view, credit));
    return draft ? [[credit, draft.text]] : [];
  });
  if (typed.length === 0) return Promise.resolve(true);
  const saved = () => typed.forEach(([credit, text]) => settle(draftKey(view, credit), text));
  return act({ do: "credits", ...view.credits, ...Object.fromEntries(typed) }, { on, saved, failed });
}

/**
 * Opens the dialog, and returns what draws it again when the view has changed.
 * @param {() => PuzzleView} on
 */
export function openCredits(on) {
  const fields = element("div", { class: "fields" });
  const message = element("p", { class: "message", role: "alert" });
  const draw = () => redraw(fields, ...CREDITS.map((credit) => creditField(on(), credit)));

  async function save() {
    message.textContent = "";
    if (await saveCredits(on, (failure) => (message.textContent = capitalised(failure)))) dialog.close();
    else message.textContent ||= "Not saved. What you typed is kept: look, and save again.";
  }

  function cancel() {
    CREDITS.forEach((credit) => discard(draftKey(on(), credit)));
    dialog.close();
  }

  const buttons = [button({ class: "pill" }, cancel, "Discard"), element("button", { class: "pill strong" }, "Save")];
  const dialog = openDialog(
    "Title and credits",
    "",
    form({}, save, fields, message, element("footer", {}, ...buttons)),
  );
  draw();
  focusOn(fields, "input");
  return draw;
}
