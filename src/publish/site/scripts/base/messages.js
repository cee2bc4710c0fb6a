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
  find("#spoken").replaceChildren(element("p", {}, text));
}
