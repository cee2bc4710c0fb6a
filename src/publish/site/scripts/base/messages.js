// Passing messages, for the eye and for screen readers.
/* exported toast, clearToast, announce */

const TOAST_MILLISECONDS = 3500;
let toastTimeout = 0;

/**
 * Shows a line for a moment, and has screen readers say it.
 * @param {string} text
 */
function toast(text) {
  find("#toast").replaceChildren(element("p", {}, text));
  clearTimeout(toastTimeout);
  toastTimeout = setTimeout(clearToast, TOAST_MILLISECONDS);
}

function clearToast() {
  find("#toast").replaceChildren();
}

/**
 * Says something to screen readers alone.
 * @param {string} text
 */
function announce(text) {
  const spoken = find("#spoken");
  const said = spoken.firstChild;
  // Changing a node is cheaper than making one, but only a new one has the same words said again.
  if (said && said.nodeValue !== text) said.nodeValue = text;
  else spoken.replaceChildren(text);
}
