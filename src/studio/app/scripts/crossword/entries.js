// The list of entries, in which a clue is rewritten in place. A clue that was typed stays open until
// it is saved or discarded, whatever else is selected or changed meanwhile.
import { button, classes, element, focusOn, form, isField, redraw, span } from "../base/dom.js";
import { discard, draftField, draftKey, draftOf, rivalOf, settle } from "../base/drafts.js";
import { lastRunText, scoreText } from "../base/wording.js";
import { act } from "../changes.js";

/**
 * @param {() => PuzzleView} on
 * @param {import("./selection.js").Selection} selection
 * @param {() => void} selected Called after the list has changed the selection.
 */
export function entriesPart(on, selection, selected) {
  const root = element("div", { class: "entries", tabindex: "0", role: "region", "aria-label": "Entries" });
  /** The answer whose clue has been opened, which has no draft until something is typed. */
  let opened = "";

  function edit() {
    opened = selection.current?.word.text ?? "";
    draw();
    const field = root.querySelector(".current textarea");
    if (field instanceof HTMLTextAreaElement) field.select();
    focusOn(root, ".current textarea");
  }

  function close() {
    opened = "";
    if (root.contains(document.activeElement)) root.focus({ preventScroll: true });
  }

  /**
   * Gives the keys back to a clue that was not saved, so that typing on does not reach the shortcuts.
   * @param {string} key
   */
  function resume(key) {
    const field = root.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!isField(field) || isField(document.activeElement)) return;
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  }

  /** @param {Entry} entry */
  function editor({ word, clue, place }) {
    const key = draftKey(on(), word.text);
    const field = draftField("textarea", key, clue, { rows: "2", "aria-label": `Clue for ${place}` });
    const cancel = () => {
      discard(key);
      close();
      draw();
    };
    const save = async () => {
      const typed = field.value;
      if (typed === clue) return cancel();
      const saved = () => {
        settle(key, typed);
        if (opened === word.text) opened = "";
      };
      // The keys are free at once, so that the next entry can be read while this one is written.
      root.focus({ preventScroll: true });
      const isSaved = await act({ do: "clue", entry: word.text, text: typed.replace(/\s*\n\s*/g, " ") }, { on, saved });
      draw();
      if (!isSaved) resume(key);
    };
    field.addEventListener("keydown", (event) => {
      const answer = { Enter: save, Escape: cancel }[event.key];
      if (!answer || event.isComposing) return;
      event.preventDefault();
      answer();
    });
    const buttons = [element("button", { class: "link" }, "Save"), button({ class: "link" }, cancel, "Discard")];
    return form({ class: "editor" }, save, field, rivalOf(key, clue), element("footer", {}, ...buttons));
  }

  /**
   * @param {Entry} entry
   * @param {Entry[]} all
   */
  function row(entry, all) {
    const { word, clue, isEdited, isTheme } = entry;
    const isCurrent = entry === selection.current;
    const isOpen = opened === word.text || draftOf(draftKey(on(), word.text));
    const made = element(
      "li",
      {
        class: classes({ entry: true, current: isCurrent, lit: all.includes(entry), theme: isTheme }),
        "aria-current": isCurrent && "true",
      },
      element("b", {}, `${entry.number}`),
      span("answer", entry.display ?? word.text),
      isOpen ? editor(entry) : span(classes({ text: true, edited: isEdited, missing: !clue }), clue || "No clue"),
      element("span", { class: classes({ score: true, weak: word.isWeak }), title: scoreText(word) }, scoreOf(word)),
      element("span", { class: "last", title: lastRunText(word) }, word.last ? `${word.last.days_before}d` : "new"),
    );
    made.addEventListener("click", ({ target, shiftKey, ctrlKey, metaKey }) => {
      if (!(target instanceof Element) || target.closest("form")) return;
      if (isCurrent && target.closest(".text")) return edit();
      selection.choose(entry, shiftKey || ctrlKey || metaKey);
      selected();
    });
    return made;
  }

  function draw() {
    const { entries } = /** @type {Crossword} */ (on().content);
    const { all, current } = selection;
    if (opened !== current?.word.text) opened = "";
    const lists = ["Across", "Down"].map((direction) => {
      const head = element("header", {}, element("h2", {}, direction), span("", "Score"), span("", "Last"));
      const rows = entries.filter((entry) => entry.direction === direction).map((entry) => row(entry, all));
      return element("section", {}, head, element("ol", {}, ...rows));
    });
    redraw(root, ...lists);
  }

  function reveal() {
    root.querySelector(".current")?.scrollIntoView({ block: "nearest" });
  }

  return { element: root, draw, edit, reveal };
}

/** @param {Word} word */
function scoreOf({ score }) {
  return `${score ?? "–"}`;
}
