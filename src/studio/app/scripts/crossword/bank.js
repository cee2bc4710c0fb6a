// The current entry's other clues.
import { button, element, focusOn, redraw, span, withArrows } from "../base/dom.js";
import { askLatest } from "../base/server.js";
import { capitalised, dateline } from "../base/wording.js";
import { act } from "../changes.js";

/**
 * @param {() => PuzzleView} on
 * @param {() => void} done Gives the keys back to the list of entries.
 */
export function bankPart(on, done) {
  const list = withArrows(element("ol", { class: "choices" }));
  const root = element("section", { class: "bank" }, element("h3", {}, "Clues"), list);
  let answer = "";
  let wantsFocus = false;

  /** @param {ClueChoice} clue */
  function choice({ text, level, isCurrent, lastRun, nextRun, isResting }) {
    const entry = answer;
    const runs = [lastRun && `ran ${dateline(lastRun)}`, nextRun && `runs ${dateline(nextRun)}`];
    const remark = span(isResting ? "remark weak" : "remark", [level, ...runs].filter(Boolean).join(" · "));
    const take = () => {
      done();
      if (!isCurrent) act({ do: "clue", entry, text }, { on });
    };
    const attributes = { class: "choice", "aria-pressed": `${isCurrent}`, "data-key": text };
    return element("li", {}, button(attributes, take, span("", text), remark));
  }

  const askFor = askLatest(({ answer: clues, failure }) => {
    const none = element("li", { class: "message" }, capitalised(failure ?? "The bank has no clue for it."));
    list.inert = false;
    redraw(list, ...(clues?.length > 0 ? clues.map(choice) : [none]));
    if (wantsFocus) focus();
  });

  /** @param {Entry} entry */
  function show({ word }) {
    // Until the answer comes, the list is of another word.
    list.inert ||= answer !== word.text;
    wantsFocus &&= answer === word.text;
    answer = word.text;
    askFor({ ask: "clues", pack: on().pack, id: on().id, entry: answer });
  }

  function focus() {
    wantsFocus = list.inert;
    focusOn(list, "button");
  }

  return { element: root, show, focus };
}
