// The reader's choices, which hold for every puzzle, and the dialog that changes them.
/* exported setting, changeSetting, startSettings, showSettings */

const SETTINGS_KEY = "wordmill:settings";
const THEME_KEY = "wordmill:theme";
const DEFAULT_SETTINGS = { skipFilled: true, moveOn: false, showTimer: true, deviceKeyboard: false };
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
/** With `?embed=light` or `?embed=dark`, a puzzle has the colours of the page round it, and not the system's. */
const HOST_COLOURS = new URLSearchParams(location.search).get("embed");

/** @param {keyof typeof DEFAULT_SETTINGS} name */
function setting(name) {
  const chosen = readSaved(SETTINGS_KEY)[name];
  return typeof chosen === "boolean" ? chosen : DEFAULT_SETTINGS[name];
}

/**
 * @param {keyof typeof DEFAULT_SETTINGS} name
 * @param {boolean} value
 */
function changeSetting(name, value) {
  writeSaved(SETTINGS_KEY, { ...readSaved(SETTINGS_KEY), [name]: value });
  applySettings();
}

function isUsuallyDark() {
  return HOST_COLOURS === "dark" || (HOST_COLOURS !== "light" && systemIsDark.matches);
}

function isDark() {
  const { dark } = readSaved(THEME_KEY);
  return typeof dark === "boolean" ? dark : isUsuallyDark();
}

/**
 * Choosing the usual colours goes back to following them.
 * @param {boolean} dark
 */
function chooseDark(dark) {
  writeSaved(THEME_KEY, dark === isUsuallyDark() ? {} : { dark });
  applySettings();
}

function applySettings() {
  const page = document.documentElement;
  page.dataset.colours = isDark() ? "dark" : "light";
  page.classList.toggle("untimed", !setting("showTimer"));
  find("#theme").setAttribute("aria-pressed", String(isDark()));
}

function startSettings() {
  find("#theme").onclick = () => chooseDark(!isDark());
  systemIsDark.addEventListener("change", applySettings);
  applySettings();
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
function drawChoice(label, checked, change) {
  const box = element("input", { type: "checkbox" });
  box.checked = checked;
  box.onchange = () => change(box.checked);
  return element("label", { class: "choice" }, box, label);
}

function showSettings() {
  /** @type {(label: string, name: keyof typeof DEFAULT_SETTINGS) => HTMLElement} */
  const choice = (label, name) => drawChoice(label, setting(name), (checked) => changeSetting(name, checked));
  const choices = element(
    "div",
    {},
    choice("Skip filled squares", "skipFilled"),
    choice("Move to the next clue after a word", "moveOn"),
    choice("Show the timer", "showTimer"),
    drawChoice("Dark colours", isDark(), chooseDark),
  );
  showDialog("Settings", choices, [closer("Done")]);
}
