// What a crossword shows: its signs, its marks, and what release 2's packs hold.
import assert from "node:assert/strict";
import { go, onEveryScreen, once, onceInChromium, open, reload } from "./harness.js";
import { EMPTY_MINI, LADDER, MINI, MINI_GRID, MINI_ROWS, RECIPE, crossword, largeCrossword } from "./packs.js";
import {
  cellsOf,
  click,
  countOf,
  enter,
  gridOf,
  inSight,
  labelOf,
  press,
  startOver,
  styleOf,
  textOf,
} from "./player.js";
import { exportSite, siteOf } from "./sites.js";

const site = exportSite();
const THEMED = {
  ...crossword("mini", MINI_GRID, { SOOT: "Hint to 5-, 8- and 9-Across", OHHI: "See 7-Down (not 3 or 44-Down)" }),
  title: "Branching Out",
  author: "A. Setter",
  copyright: "© 2027 The Example Herald",
  note: "Two answers are greetings. ".repeat(4).trim(),
  circles: [
    [1, 0],
    [1, 1],
  ],
  theme: { id: "greetings", entries: ["OHHI", "OHWOW"] },
};
THEMED.across[1].display = "OH HI";
const FREEFORM = { ...crossword("free", ["CAT##", "##RUN", "##Y##"]), template: "design/freeform" };
const themed = () =>
  exportSite({
    packs: { "2027-01-01": { format: 2, puzzles: [THEMED, FREEFORM, { ...LADDER, title: "Spring is coming" }] } },
    files: {
      "wordmill.yaml": `generator: 2\n${RECIPE.replace("clues: clues.tsv", "clues: clues.tsv, enumerations: true")}`,
    },
  });

onEveryScreen("a full grid with a mistake has a lasting sign, and a result that stays and opens again", async (t) => {
  const page = await open(t, site);
  await enter(page, ...MINI_ROWS.slice(0, 4));
  await page.keyboard.type("warxy");
  await page.clock.runFor(65_000);
  await reload(page);
  assert.match(await textOf(page, ".warning"), /at least one letter is wrong/);
  assert.ok(await inSight(page, ".warning"));
  await click(page, "Check", "Check puzzle");
  assert.equal(await textOf(page, "#toast"), "1 wrong letter.");
  await press(page, "n", "Enter", "Space", "Backspace");
  assert.match(await textOf(page, "dialog[open]"), /^Solved with help1:05/);
  assert.deepEqual([await textOf(page, "#toast"), await textOf(page, ".warning")], ["", ""]);
  await reload(page);
  await press(page, "Backspace", "z");
  assert.equal(await gridOf(page), MINI_GRID.join("/"));
  await click(page, "Result");
  assert.match(await textOf(page, "dialog[open]"), /^Solved with help1:05/);
});

once("check marks letters, reveal fixes them, and starting over clears all", async (t) => {
  const page = await open(t, site);
  const label = (cell) => labelOf(page, `.square >> nth=${cell}`);
  await page.keyboard.type("sx");
  await click(page, "Check", "Check word 1 Across");
  assert.deepEqual([await label(0), await label(1)], ["1, S, right", "2, X, wrong"]);
  await click(page, "Reveal", "Reveal letter");
  await press(page, "ArrowLeft", "Delete");
  await reload(page);
  assert.equal(await label(1), "2, O, revealed");
  await click(page, "Reveal", "Reveal puzzle", "Reveal");
  assert.match(await textOf(page, "dialog[open]"), /^Given upWith 20 letters revealed/);
  await click(page, "See the puzzle");
  await startOver(page);
  assert.deepEqual([await gridOf(page), await labelOf(page, ".timer")], [EMPTY_MINI, "Start at 0:00"]);
});

once("the current clue is scrolled into view and announced", async (t) => {
  const wordy = { ...MINI, across: MINI.across.map((entry) => ({ ...entry, clue: "Long clue ".repeat(20) })) };
  const page = await open(t, siteOf([wordy]));
  await press(page, "Tab", "Tab", "Tab", "Tab");
  assert.ok(await inSight(page, ".clue[aria-current=true]"));
  await press(page, "w", "Tab", "Tab");
  assert.equal(
    await textOf(page, "#spoken"),
    "2 Down: Gosh!, 5 letters: blank, blank, blank, blank, W. Letter 1, blank.",
  );
});

onEveryScreen("credits, circles, enumerations and named entries show, and the theme once it is solved", async (t) => {
  const page = await open(t, themed());
  assert.ok(await inSight(page, ".credits"));
  await page.locator(".credits").click();
  assert.equal(await textOf(page, "dialog[open] h2"), "Branching Out");
  assert.equal(await textOf(page, ".about"), `Easy · By A. Setter · ${THEMED.copyright}${THEMED.note}`);
  await click(page, "Back to the puzzle");
  assert.deepEqual(await cellsOf(page, ".circled"), [5, 6]);
  assert.deepEqual(await cellsOf(page, ".named"), [5, 6, 7, 8, 16, 17, 18, 19, 21, 22, 23, 24]);
  await enter(page, "soot");
  assert.match(await textOf(page, ".current"), /\(2,2\)$/);
  assert.deepEqual(await cellsOf(page, ".named"), [2, 7, 12, 14, 17, 19, 22, 24]);
  assert.equal(await countOf(page, ".theme"), 0);
  await enter(page, ...MINI_ROWS.slice(1));
  assert.deepEqual(await cellsOf(page, ".theme"), [1, 5, 6, 7, 8, 11, 16, 21]);
  assert.equal(await textOf(page, ".theme-entries ol"), "5 AcrossOH HI2 DownOHWOW");

  await go(page, "#/2027-01-01/free");
  assert.equal(await styleOf(page, ".grid", "background-color"), "rgb(239, 237, 231)");
  assert.equal(await countOf(page, ".block:visible"), 0);
  await go(page, "#/2027-01-01/ladder");
  assert.equal(await textOf(page, ".credits b"), "Spring is coming");
  assert.ok(await inSight(page, ".credits"));
});

// The time that a key takes is `lag.js`'s to measure. This counts what caused release 1's lag.
onceInChromium("a key or a tick restyles a few squares, and not the whole grid", async (t) => {
  const page = await open(t, siteOf([largeCrossword("large", 21)]));
  const browser = page.context().browser();
  const paint = () => page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  await press(page, "a");
  await paint();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await press(page, "b");
  await page.clock.runFor(1000);
  await paint();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const restyles = traceEvents.filter(({ name }) => name === "UpdateLayoutTree");
  const restyled = restyles.reduce((sum, { args }) => sum + (args.elementCount ?? 0), 0);
  assert.ok(restyled > 0 && restyled < 60, `${restyled} elements were restyled`);
});
