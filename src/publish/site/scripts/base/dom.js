// Making and finding elements. Text only ever enters the page as text nodes and attribute values.
/* exported element, find, fromTemplate, icon, button, counted, focusPuzzle */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * An element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} within
 */
function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** @param {string} id */
function fromTemplate(id) {
  return document.importNode(/** @type {HTMLTemplateElement} */ (find(`template#${id}`)).content, true);
}

/** @param {string} name */
function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const use = document.createElementNS(namespace, "use");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#icon-${name}`);
  svg.append(use);
  return svg;
}

/**
 * @param {Record<string, string>} attributes
 * @param {(event: MouseEvent) => void} action
 * @param {(Node | string)[]} children
 */
function button(attributes, action, ...children) {
  const made = element("button", attributes, ...children);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Sends the keyboard to the puzzle. It does nothing while there is none, or a dialog or a pause covers it. */
function focusPuzzle() {
  const field = document.querySelector(".field");
  if (field instanceof HTMLElement) field.focus({ preventScroll: true });
}
