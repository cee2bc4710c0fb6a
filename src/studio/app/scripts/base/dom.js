// Making elements. Text only ever enters the page as text nodes and attribute values.
import { capitalised } from "./wording.js";

/** @typedef {Record<string, string | boolean | undefined>} Attributes One that is false or undefined is left out. */

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...present(children));
  return made;
}

/**
 * @param {string} className
 * @param {Child[]} children
 */
export function span(className, ...children) {
  return element("span", { class: className }, ...children);
}

/**
 * @param {Attributes} attributes
 * @param {(event: MouseEvent) => unknown} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(attributes, submit, ...children) {
  const made = element("form", attributes, ...children);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return made;
}

/** @param {string} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const use = document.createElementNS(namespace, "use");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#icon-${name}`);
  svg.append(use);
  return svg;
}

/**
 * One of the program's messages, with what it has in backticks as code.
 * @param {string} text
 */
export function worded(text) {
  const parts = capitalised(text).split(/`([^`\n]+)`/);
  return parts.map((part, index) => (index % 2 === 1 ? element("code", {}, part) : part));
}

/**
 * The names of the classes that apply.
 * @param {Record<string, unknown>} applies
 */
export function classes(applies) {
  return Object.keys(applies)
    .filter((name) => applies[name])
    .join(" ");
}

/**
 * An element that the page is known to have.
 * @param {string} selector
 */
export function find(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
export function focusOn(within, selector) {
  const found = within.querySelector(selector);
  if (found instanceof HTMLElement) found.focus();
}

/**
 * @param {unknown} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
export function isField(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/**
 * Replaces an element's children. The focus, with its caret, goes to the new one with the same `data-key`.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const old = document.activeElement;
  const key = parent.contains(old) && old?.getAttribute("data-key");
  parent.replaceChildren(...present(children));
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!(heir instanceof HTMLElement)) return;
  heir.focus({ preventScroll: true });
  if (isField(old) && isField(heir) && old.selectionStart !== null) {
    heir.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
}

/**
 * Lets the up and down arrows move the focus among the buttons of a list.
 * @param {HTMLElement} list
 */
export function withArrows(list) {
  list.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step === undefined) return;
    const buttons = [...list.querySelectorAll("button")];
    buttons[buttons.findIndex((own) => own === event.target) + step]?.focus();
    event.preventDefault();
  });
  return list;
}
