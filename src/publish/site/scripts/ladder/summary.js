// What a finished ladder's result says.
/* exported summariseLadder, drawSolution */

/** @param {LadderGame} game */
function drawSolution({ words, par }) {
  const list = element("ol", { class: "solution", "aria-label": "Solution" });
  list.append(...words.solution.map((word) => element("li", {}, word)));
  return element("div", { class: "way" }, element("p", {}, `One way in ${counted(par, "step")}:`), list);
}

/** @param {LadderGame} game */
function standingOf({ steps, par }) {
  if (steps === par) return "at par";
  return `${Math.abs(steps - par)} ${steps > par ? "over" : "under"} par`;
}

/**
 * The picture has a square for each step, in yellow beyond par, and says nothing of the letters.
 * @param {LadderGame} game
 * @returns {Summary}
 */
function summariseLadder(game) {
  const { steps, par, hints } = game;
  const help = hints > 0 ? counted(hints, "hint") : "no hints";
  const climbed = "🟩".repeat(Math.min(steps, par)) + "🟨".repeat(Math.max(0, steps - par));
  const missed = game.gaveUp ? "⬜".repeat(Math.max(1, par - steps)) : "";
  const progress = game.gaveUp ? `After ${counted(steps, "step")}` : `${counted(steps, "step")}, ${standingOf(game)}`;
  return { effort: `${progress}, with ${help}`, picture: climbed + missed, answers: drawSolution(game) };
}
