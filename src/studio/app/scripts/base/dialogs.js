// Modal dialogs. The browser keeps the focus inside one, closes it on Escape, and gives the focus back.
import { button, element, icon } from "./dom.js";

/**
 * @param {string} title
 * @param {string} className
 * @param {Child[]} children
 */
export function openDialog(title, className, ...children) {
  const close = button({ class: "tool", "aria-label": "Close" }, () => dialog.close(), icon("close"));
  const head = element("header", {}, element("h2", {}, title), close);
  const dialog = element("dialog", { class: className, "aria-label": title }, head, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks whether to go on. Where work would be lost, Enter says no.
 * @param {string} verb What the button that agrees says.
 * @param {string[]} facts
 * @param {string[]} losses
 * @returns {Promise<boolean>}
 */
export function confirmed(verb, facts, losses = []) {
  const isCostly = losses.length > 0;
  const no = button({ class: "pill", autofocus: isCostly }, () => dialog.close(), "Cancel");
  const yes = button({ class: "pill strong", autofocus: !isCostly }, () => dialog.close("yes"), verb);
  const dialog = openDialog(
    `${verb}?`,
    "question",
    ...facts.map((fact) => element("p", {}, fact)),
    isCostly && element("ul", { class: "losses" }, ...losses.map((loss) => element("li", {}, loss))),
    element("footer", {}, no, yes),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
