// How each view fits small and short screens.
import assert from "node:assert/strict";
import axe from "axe-core";
import {
  LAPTOP,
  OWN_PROFILE,
  PHONE,
  SCREENS,
  go,
  isTouch,
  onEveryScreen,
  onScreens,
  once,
  onceInChromium,
  open,
  reload,
  viewportOf,
} from "./harness.js";
import { LADDER, MINI, MINI_GRID, crossword, largeCrossword } from "./packs.js";
import { click, countOf, cursorOf, enter, gridOf, inSight, press, styleOf, textOf } from "./player.js";
import { exportSite, progressKeys } from "./sites.js";

const LONG_CLUE = "A clue that goes on and on, about nothing much. ".repeat(4).slice(0, 170);
const LARGE = largeCrossword("large", 21);
LARGE.theme = { id: "five", entries: [0, 9, 30, 50, -1].map((place) => LARGE.across.at(place).answer) };
const SOLVED_LARGE = { letters: LARGE.grid.join(""), finished: true, seconds: 754 };
const puzzles = [MINI, largeCrossword("daily", 15), LARGE, LADDER, crossword("wordy", MINI_GRID, { SOOT: LONG_CLUE })];
const packs = { "2026-12-31": {}, "2027-01-01": { format: 2, puzzles }, "2027-01-02": {} };
const site = exportSite({ packs, flags: ["--today", "2027-01-01", "--until", "2027-01-02"] });
const at = (id) => `#/2027-01-01/${id}`;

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

onScreens(SCREENS, "every puzzle fits, with squares that a finger can hit and the whole clue", async (t, screen) => {
  await assertPuzzlesFit(await open(t, site), screen);
});

once("they fit the odd screens of other phones too", async (t) => {
  const page = await open(t, site, { screen: PHONE, ...OWN_PROFILE });
  for (const screen of ["375x553", "360x640", "568x300"]) {
    await page.setViewportSize(viewportOf(screen));
    await go(page, at("mini"));
    await assertPuzzlesFit(page, screen);
    await page.evaluate(() => localStorage.clear());
  }
});

onEveryScreen("a result shows its time, its theme and its buttons at once", async (t) => {
  const page = await open(t, site, {
    hash: at("large"),
    saved: { [progressKeys(site, "2027-01-01")[2]]: SOLVED_LARGE },
  });
  await click(page, "Result");
  await assertAllInSight(page, "dialog .figure", ".theme-entries", ".share", ".actions > :last-child");
  const heights = await page.$$eval(".theme-entries span", (names) => names.map((name) => name.offsetHeight));
  assert.deepEqual([heights.length, new Set(heights).size], [5, 1]);
});

once("with a mouse, a grid that is only too tall does not scroll sideways", async (t) => {
  const page = await open(t, site, { screen: "700x560", hash: at("large") });
  assert.ok(await page.$eval(".stage", (stage) => stage.scrollHeight > stage.clientHeight));
  assert.ok(await page.$eval(".stage", (stage) => stage.scrollWidth <= stage.clientWidth));
});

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
  assert.equal(await styleOf(page, ".cursor", "outline"), "rgb(0, 0, 0) solid 1px");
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
  [LAPTOP, "light"],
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
