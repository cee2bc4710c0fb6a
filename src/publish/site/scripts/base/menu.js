// A button that drops a list of actions. The list is made anew each time, so it can name what it acts on.
/* exported Menu */

class Menu {
  #list = element("div", { class: "menu-items", hidden: "" });
  /** Aborted when the list closes. */
  #whileOpen = new AbortController();
  #openedByKey = false;

  /**
   * @param {string} label
   * @param {() => MenuItem[]} items
   * @param {Node} [face] What the button shows in place of its label.
   */
  constructor(label, items, face) {
    this.items = items;
    const contents = face ? [face] : [label, icon("down")];
    const attributes = { class: "tool", "aria-label": label, "aria-expanded": "false" };
    this.opener = button(attributes, (event) => this.#toggle(event.detail === 0), ...contents);
    this.root = element("div", { class: "menu" }, this.opener, this.#list);
    // Safari does not focus a clicked button, which would look like leaving the menu.
    this.root.addEventListener("mousedown", (event) => event.preventDefault());
    this.root.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {boolean} byKey */
  #toggle(byKey) {
    if (this.#list.hidden) this.#open(byKey);
    else this.#dismiss();
  }

  /** @param {boolean} byKey */
  #open(byKey) {
    this.#openedByKey = byKey;
    this.#list.replaceChildren(...this.items().map((item) => this.#drawItem(item)));
    this.#list.hidden = false;
    this.opener.setAttribute("aria-expanded", "true");
    this.opener.focus();
    this.#whileOpen = new AbortController();
    const closeIfOutside = (/** @type {Event} */ event) => {
      if (!event.composedPath().includes(this.root)) this.#close();
    };
    for (const type of ["pointerdown", "focusin"]) {
      document.addEventListener(type, closeIfOutside, { signal: this.#whileOpen.signal });
    }
  }

  #close() {
    this.#whileOpen.abort();
    this.#list.hidden = true;
    this.opener.setAttribute("aria-expanded", "false");
  }

  /** Closes it with nothing chosen, and puts the focus back where the reader came from. */
  #dismiss() {
    this.#close();
    if (this.#openedByKey) this.opener.focus();
    else focusPuzzle();
  }

  /** @param {MenuItem} item */
  #drawItem({ label, name = label, detail, checked, action }) {
    const choose = () => {
      this.#close();
      this.opener.focus();
      focusPuzzle();
      action();
    };
    const item = button({ "aria-label": detail ? `${name} ${detail}` : name }, choose, label);
    if (detail) item.append(" ", element("small", {}, detail));
    if (checked !== undefined) item.setAttribute("aria-pressed", String(checked));
    return item;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Escape" && !this.#list.hidden) {
      event.preventDefault();
      this.#dismiss();
    }
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    if (this.#list.hidden) this.#open(true);
    const items = [...this.#list.querySelectorAll("button")];
    const at = items.findIndex((item) => item === document.activeElement);
    const next = event.key === "ArrowDown" ? (at + 1) % items.length : Math.max(at, 0) - 1;
    items.at(next)?.focus();
  }
}
