// Messages, dialogs and menus.
/* exported toast, announce, showDialog, confirmThen, menu, statusDot */

const TOAST_MILLISECONDS = 3500;
let toastTimeout = 0;

/**
 * Shows a line for a moment, and has screen readers say it.
 * @param {string} text
 */
function toast(text) {
  const holder = find("#toast");
  holder.replaceChildren(element("p", {}, text));
  clearTimeout(toastTimeout);
  toastTimeout = setTimeout(() => holder.replaceChildren(), TOAST_MILLISECONDS);
}

/**
 * Says something to screen readers alone.
 * @param {string} text
 */
function announce(text) {
  find("#spoken").replaceChildren(element("p", {}, text));
}

/**
 * Opens a modal dialog, which any of its actions closes. The first action has the focus.
 * @param {string} heading
 * @param {Node | string} body
 * @param {HTMLElement[]} actions
 */
function showDialog(heading, body, actions) {
  const row = element("div", { class: "actions" }, ...actions);
  const dialog = element("dialog", { "aria-labelledby": "dialog-heading", "aria-describedby": "dialog-body" });
  const text = element("div", { id: "dialog-body" }, body);
  dialog.append(element("h2", { id: "dialog-heading" }, heading), text, row);
  // Closing comes first, as nothing outside an open dialog can take the focus.
  for (const action of actions) action.addEventListener("click", () => dialog.close(), { capture: true });
  dialog.addEventListener("close", () => dialog.remove());
  find("#view").append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} verb
 * @param {() => void} action
 */
function confirmThen(question, consequence, verb, action) {
  const cancel = element("button", { class: "pill" }, "Cancel");
  showDialog(question, consequence, [cancel, button({ class: "pill strong" }, action, verb)]);
}

/**
 * A button that drops a list of actions.
 * @param {string} label
 * @param {Record<string, () => void>} actions By their labels.
 */
function menu(label, actions) {
  const list = element("div", { class: "menu-items", hidden: "" });
  const show = (/** @type {boolean} */ open) => {
    list.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
  };
  const opener = button(
    { class: "tool", "aria-expanded": "false" },
    () => show(Boolean(list.hidden)),
    label,
    icon("down"),
  );
  const close = () => {
    opener.focus();
    show(false);
  };
  const items = Object.entries(actions).map(([name, action]) => {
    const choose = () => {
      close();
      action();
    };
    return button({ "aria-label": `${label} ${name.toLowerCase()}` }, choose, name);
  });
  list.append(...items);
  const holder = element("div", { class: "menu" }, opener, list);
  // Safari does not focus a clicked button, and the menu closes by losing the focus.
  holder.addEventListener("mousedown", (event) => {
    event.preventDefault();
    opener.focus();
  });
  holder.addEventListener("focusout", ({ relatedTarget }) => {
    if (!(relatedTarget instanceof Node && holder.contains(relatedTarget))) show(false);
  });
  holder.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    show(true);
    const at = items.findIndex((item) => item === document.activeElement);
    items.at(event.key === "ArrowDown" ? (at + 1) % items.length : Math.max(at, 0) - 1)?.focus();
  });
  return holder;
}

/**
 * An empty, half or full circle.
 * @param {Status} status
 */
function statusDot(status) {
  return element("i", { class: `dot ${status}` });
}
