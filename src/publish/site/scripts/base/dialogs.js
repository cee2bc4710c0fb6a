// Modal dialogs. Each opens at its top, and gives the keyboard back to the puzzle when it closes.
/* exported showDialog, confirmThen, closer */

/**
 * The heading has the focus, so an Enter or Space that was meant for the puzzle presses nothing.
 * @param {string} heading
 * @param {Node | string} body
 * @param {HTMLElement[]} actions Any of them closes the dialog.
 */
function showDialog(heading, body, actions) {
  const head = element("h2", { id: "dialog-heading", tabindex: "-1", autofocus: "", dir: "auto" }, heading);
  const text = element("div", { id: "dialog-body" }, body);
  const dialog = element("dialog", { "aria-labelledby": head.id, "aria-describedby": text.id });
  const cross = button({ class: "tool close", "aria-label": "Close" }, () => dialog.close(), icon("close"));
  dialog.append(head, text, element("div", { class: "actions" }, ...actions), cross);
  // Closing comes first, as nothing outside an open dialog can take the focus.
  for (const action of actions) action.addEventListener("click", () => dialog.close(), { capture: true });
  dialog.addEventListener("close", () => dialog.remove());
  document.querySelector("dialog")?.remove();
  find("#view").append(dialog);
  // The browser returns the focus to where it was when the dialog opened.
  focusPuzzle();
  dialog.showModal();
  return dialog;
}

/**
 * An action that only closes its dialog.
 * @param {string} label
 */
function closer(label) {
  return element("button", { class: "pill" }, label);
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} verb
 * @param {() => void} action
 */
function confirmThen(question, consequence, verb, action) {
  showDialog(question, consequence, [closer("Cancel"), button({ class: "pill strong" }, action, verb)]);
}
