// How each view fits small and short screens.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  IN_FIREFOX,
  SCREEN,
  go,
  isTouch,
  once,
  onceInChromium,
  onceInEachBrowser,
  open,
  reload,
  viewportOf,
} from "./harness.js";
import { LADDER, MINI, MINI_GRID, crossword, largeCrossword } from "./packs.js";
import { click, countOf, cursorOf, enter, gridOf, inSight, press, styleOf, textOf } from "./player.js";
import { exportSite } from "./sites.js";

const LONG_CLUE = "A clue that goes on and on, about nothing much. ".repeat(4).slice(0, 170);
const puzzles = [
  MINI,
  largeCrossword("daily", 15),
  largeCrossword("large", 21),
  LADDER,
  crossword("wordy", MINI_GRID, { SOOT: LONG_CLUE }),
];
const packs = { "2026-12-31": {}, "2027-01-01": { puzzles }, "2027-01-02": {} };
const site = exportSite({ packs, flags: ["--today", "2027-01-01", "--until", "2027-01-02"] });
const at = (id) => `#/2027-01-01/${id}`;
const PHONE = "390x664";

const pageSize = (page) => page.$eval("html", (html) => ({ width: html.scrollWidth, height: html.scrollHeight }));
const boxOf = (page, selector) => page.locator(selector).first().boundingBox();

async function assertAllInSight(page, ...selectors) {
  for (const selector of selectors) assert.ok(await inSight(page, selector), `${selector} at ${page.url()}`);
}

async function assertPuzzlesFit(page, screen) {
  const keys = isTouch(screen) ? [".keys"] : [];
  await assertAllInSight(page, ".grid", ".clue-bar", ".tools", ".extras", ...keys);
  assert.ok((await boxOf(page, "#earlier")).width >= 44);
  for (const id of ["daily", "large"]) {
    await go(page, at(id));
    assert.deepEqual(await pageSize(page), viewportOf(screen), id);
    assert.ok((await boxOf(page, ".square")).width >= 23, id);
    assert.ok(parseFloat(await styleOf(page, ".square small", "font-size")) >= 7.5, id);
    await press(page, "Shift+Enter", "End");
    await assertAllInSight(page, ".cursor", ".clue-bar", ".tools", ...keys);
  }
  await go(page, at("wordy"));
  assert.equal(await page.$eval(".current span", (clue) => clue.scrollHeight - clue.clientHeight), 0);
  await assertAllInSight(page, ".current span", ".grid", ...keys);
  await go(page, at("ladder"));
  await enter(page, "bold", "bolt", "zolt");
  await assertAllInSight(page, ".rung:last-child", ".draft", ".verdict", ...keys);
  assert.deepEqual(await pageSize(page), viewportOf(screen));
}

test("every puzzle fits the screen, with squares that a finger can hit and the whole clue", async (t) => {
  await assertPuzzlesFit(await open(t, site), SCREEN);
});

for (const screen of IN_FIREFOX ? ["320x568", "568x320", "390x664"] : ["375x553", "360x640", "568x300"]) {
  onceInEachBrowser(`they fit ${screen} too`, async (t) => assertPuzzlesFit(await open(t, site, { screen }), screen));
}

once("a phone on its side has the grid beside the keys, and Help opens at its top", async (t) => {
  const page = await open(t, site, { screen: "640x240" });
  const grid = await boxOf(page, ".grid");
  assert.ok(grid.x + grid.width <= (await boxOf(page, ".keys")).x);
  await click(page, "How to play");
  const [top, hidden] = await page.$eval("dialog", (dialog) => [
    dialog.scrollTop,
    dialog.scrollHeight - dialog.clientHeight,
  ]);
  assert.ok(top === 0 && hidden > 0, `${top} of ${hidden}`);
});

once("on a phone, a check goes to the mistake, and the zoom can be turned off", async (t) => {
  const page = await open(t, site, { screen: PHONE, hash: at("large") });
  await press(page, "z", "Shift+Enter");
  assert.equal(await inSight(page, ".square:nth-child(1)"), false);
  await click(page, "Check", "Check puzzle");
  assert.equal(await cursorOf(page), "1D 0");
  await assertAllInSight(page, "[data-mark=wrong]");
  await click(page, "Zoom");
  await assertAllInSight(page, ".grid");
});

once("on a phone, a reveal leaves the clue list, a key closes a menu, and the keyboard is remembered", async (t) => {
  const page = await open(t, site, { screen: PHONE });
  await click(page, "Clue list", "Reveal", "Reveal word 1 Across");
  await assertAllInSight(page, ".grid");
  await click(page, "Next clue", "Check", "A");
  assert.equal(await countOf(page, ".menu-items:visible"), 0);
  assert.match(await gridOf(page), /^SOOT#\/A/);
  await click(page, "Switch keyboard");
  await go(page, at("ladder"));
  await reload(page);
  assert.equal(await page.locator(".field").getAttribute("inputmode"), "text");
  assert.equal(await countOf(page, ".key:visible"), 1);
});

onceInChromium("on paper there is the whole grid and every clue, in black on white, and no control", async (t) => {
  const page = await open(t, site, { screen: PHONE, hash: at("daily"), colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 720, height: 1000 });
  await assertAllInSight(page, ".grid", ".clues");
  const grid = await boxOf(page, ".grid");
  assert.ok(grid.y + grid.height <= (await boxOf(page, ".clues")).y);
  assert.equal(await countOf(page, ".clue:visible"), puzzles[1].across.length + puzzles[1].down.length);
  assert.equal(await countOf(page, ":is(.tool, .key, .current):visible"), 0);
  assert.equal(await styleOf(page, ".cursor", "background-color"), "rgb(255, 255, 255)");
  assert.equal(await styleOf(page, ".clue", "color"), "rgb(0, 0, 0)");
  assert.equal(await textOf(page, "#day .long:visible"), "Friday, January 1, 2027");
});

async function assertAccessible(page, what) {
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
    what,
  );
}

for (const [screen, colorScheme] of [
  ["1366x625", "light"],
  [PHONE, "dark"],
]) {
  onceInChromium(`every view passes axe at ${screen} in ${colorScheme} colours`, async (t) => {
    const page = await open(t, site, { screen, colorScheme });
    await page.clock.resume();
    await page.evaluate(axe.source);
    await page.keyboard.type("sx.o");
    await click(page, "Check", "Check letter", "Check");
    await assertAccessible(page, "crossword");
    await go(page, at("ladder"));
    await enter(page, "cord", "zord");
    await assertAccessible(page, "ladder");
    await enter(page, "card", "ward");
    await assertAccessible(page, "result");
    for (const hash of ["#/archive", "#/2027-01-02"]) {
      await go(page, hash);
      await assertAccessible(page, hash);
    }
  });
}
