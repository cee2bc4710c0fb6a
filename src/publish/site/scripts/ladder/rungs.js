// Draws a ladder's rows of tiles.
/* exported drawLadder */

/**
 * @param {string} kind
 * @param {string} label What a screen reader says for it.
 * @param {string[]} letters
 * @param {(number | undefined)[]} marked The places to highlight.
 */
function drawRung(kind, label, letters, marked = []) {
  const tiles = letters.map((letter, place) =>
    element("span", marked.includes(place) ? { class: "marked" } : {}, letter),
  );
  const row = element("div", { class: "tiles", "aria-hidden": "true" }, ...tiles);
  return element("li", { class: `rung ${kind}` }, element("span", { class: "unseen" }, label), row);
}

/**
 * @param {LadderGame} game
 * @param {Hint | undefined} hint
 */
function drawDraft({ draft, length }, hint) {
  const letters = Array.from({ length }, (_, at) => draft[at] ?? "");
  const rung = drawRung("draft", `Your next word: ${draft.join(" ")}`, letters, [hint?.place]);
  rung.querySelectorAll(".tiles span")[draft.length]?.classList.add("caret");
  if (draft.length > length) rung.append(element("small", { "aria-hidden": "true" }, draft.slice(length).join("")));
  return rung;
}

/**
 * The rungs so far, the draft, a blank row for each step still short of par, and the goal.
 * @param {LadderGame} game
 * @param {Hint | undefined} hint
 */
function drawLadder(game, hint) {
  const rows = game.rungs.map((word, at) => {
    const kind = at === 0 || word === game.end ? "given" : "made";
    return drawRung(kind, word, [...word], changedPlaces(game.rungs[at - 1] ?? word, word));
  });
  if (game.last === game.end) return rows;
  const blanks = Array.from({ length: game.length }, () => "");
  const drawBlank = () => drawRung("empty", game.gaveUp ? "Not climbed" : "Empty", blanks);
  rows.push(game.gaveUp ? drawBlank() : drawDraft(game, hint));
  while (rows.length < game.par) rows.push(drawBlank());
  rows.push(drawRung(game.gaveUp ? "given missed" : "given", `Goal: ${game.end}`, [...game.end]));
  return rows;
}
