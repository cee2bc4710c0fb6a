import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, click, cursorOf, exportSite, gridOf, open, press, ready, reload, textOf } from "./harness.js";
import { LATTICE, MINI, crossword } from "./packs.js";

const site = exportSite();
const siteOf = (puzzle, options) => exportSite({ packs: { "2027-01-01": { puzzles: [puzzle] } }, ...options });
const EMPTY = "##.../#..../...../....#/...##";
const inGrid = (page) => page.evaluate(() => document.activeElement.matches(".field"));

test("a mini is solved by keyboard, and a reload keeps its letters, cursor and time", async (t) => {
  const page = await open(t, site);
  await page.keyboard.type("hamli");
  await page.clock.runFor(65_000);
  await reload(page);
  assert.equal(await gridOf(page), "##HAM/#LI../...../....#/...##");
  assert.equal(await cursorOf(page), "4A 8");
  await page.keyboard.type("maramenicongex");
  assert.match(await textOf(page, "#toast"), /at least one letter is wrong/);
  await page.keyboard.type("m");
  assert.match(await textOf(page, "dialog"), /^Solved!1:05/);
  await reload(page);
  await press(page, "Backspace", "z");
  await page.clock.runFor(5_000);
  assert.equal(await gridOf(page), MINI.grid.join("/"));
  assert.equal(await textOf(page, ".timer"), "1:05");
  assert.equal(await page.getByRole("link", { name: "Mini, finished" }).count(), 1);
});

test("arrows, Space, Tab, Enter and Backspace move the cursor", async (t) => {
  const page = await open(t, site);
  const moves =
    "ArrowRight=1A 3,ArrowDown=2D 3,ArrowDown=2D 8,Space=4A 8,Home=4A 6,ArrowLeft=4A 6,End=4A 9,Tab=5A 10," +
    "Shift+Tab=4A 6,l=4A 7,Backspace=4A 6,Backspace=1A 4,m=1A 2,h=1A 3,a=4A 6,Shift+Enter=5D 10,Enter=4A 6";
  for (const [key, place] of moves.split(",").map((move) => move.split("="))) {
    await press(page, key);
    assert.equal(await cursorOf(page), place, key);
  }
  await page.locator(".square").nth(12).click();
  assert.equal(await cursorOf(page), "5A 12");
  await page.locator(".square").nth(12).click();
  assert.equal(await cursorOf(page), "1D 12");
  await click(page, "4 Veil trim");
  await page.keyboard.type("lace");
  assert.equal(await gridOf(page), "##HAM/#L.../.A.../.C..#/.E.##");
});

test("Tab leaves the grid at both ends of the clues, and Escape anywhere", async (t) => {
  const page = await open(t, site);
  await press(page, "Shift+Tab");
  assert.equal(await inGrid(page), false);
  await press(page, ...Array(10).fill("Tab"));
  assert.deepEqual([await inGrid(page), await cursorOf(page)], [true, "5D 10"]);
  await press(page, "Tab");
  assert.equal(await inGrid(page), false);
  await press(page, "r", "Escape");
  assert.equal(await inGrid(page), false);
  await press(page, "ArrowDown", "Enter");
  assert.equal(await textOf(page, "#toast"), "Nothing to check yet.");
  assert.equal(await inGrid(page), true);
});

test("check marks letters, reveal fixes them, and starting over clears all", async (t) => {
  const page = await open(t, site);
  await page.keyboard.type("hx");
  await click(page, "Check");
  await click(page, "Check word");
  const label = (cell) => page.locator(".square").nth(cell).getAttribute("aria-label");
  assert.deepEqual([await label(2), await label(3)], ["1, H, right", "2, X, wrong"]);
  await click(page, "Reveal");
  await click(page, "Reveal letter");
  await press(page, "Delete");
  await reload(page);
  assert.equal(await label(4), "3, M, revealed");
  await click(page, "Reveal");
  await click(page, "Reveal puzzle");
  await page.locator("dialog").getByText("Reveal", { exact: true }).click();
  assert.match(await textOf(page, "dialog[open]"), /With 18 letters revealed/);
  await click(page, "See the grid");
  await click(page, "Start over");
  await page.locator("dialog[open] .strong").click();
  assert.equal(await gridOf(page), EMPTY);
});

test("pausing hides the puzzle and stops the clock", async (t) => {
  const page = await open(t, site);
  await press(page, "h");
  await page.clock.runFor(3_000);
  await click(page, "Pause at 0:03");
  await page.clock.runFor(60_000);
  assert.equal(await page.locator(".grid").isVisible(), false);
  await click(page, "Resume");
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.clock.runFor(2_000);
  assert.equal(await textOf(page, ".timer"), "0:05");
});

test("progress outlives an edited clue but not a new fill", async (t) => {
  const own = siteOf(MINI);
  const page = await open(t, own);
  await press(page, "h");
  const edited = structuredClone(MINI);
  edited.across[0].clue = "Deli meat";
  siteOf(edited, { folder: own.folder });
  await reload(page);
  assert.equal(await textOf(page, ".current span"), "Deli meat");
  assert.match(await gridOf(page), /^##H/);
  siteOf(JSON.parse(JSON.stringify(MINI).replace(/GEM/g, "DEM").replace("RIG", "RID")), { folder: own.folder });
  await reload(page);
  assert.equal(await gridOf(page), EMPTY);
});

test("a second window follows the first, and damaged or absent storage is survived", async (t) => {
  const page = await open(t, site);
  const other = await page.context().newPage();
  await other.goto(site.url);
  await ready(other);
  await press(page, "h");
  await other.getByRole("cell", { name: "1, H" }).waitFor();
  await other.close();
  await page.evaluate(() => localStorage.setItem(localStorage.key(0), '{"letters":7,"entry":99,"seconds":"x"}'));
  await page.addInitScript(() => (Storage.prototype.setItem = () => JSON.parse("")));
  await reload(page);
  assert.equal(await gridOf(page), EMPTY);
  await press(page, "h");
  assert.match(await textOf(page, "#toast"), /not saving/);
});

test("a lattice with Ñ is solved with a dead key, and other accents fold", async (t) => {
  const page = await open(t, siteOf(LATTICE));
  const input = await page.context().newCDPSession(page);
  await page.keyboard.type("ca");
  await input.send("Input.imeSetComposition", { text: "˜", selectionStart: 1, selectionEnd: 1 });
  await input.send("Input.insertText", { text: "ñ" });
  await page.keyboard.type("ón");
  assert.equal(await textOf(page, ".current"), "4A (No clue)");
  await press(page, "ArrowRight", "Space", "ArrowUp");
  assert.equal(await cursorOf(page), "1A 1");
  await press(page, "Enter");
  await page.keyboard.type("trustaoe");
  assert.equal(await gridOf(page), LATTICE.grid.join("/"));
});

test("on a phone, Cyrillic is typed with the page's keys and with the device's", async (t) => {
  const puzzle = crossword("mini", ["ЁЖИК", "###О", "###Т"], [[1, "ЁЖИК", "Колючий"]], [[2, "КОТ", "Мурлыка"]]);
  const page = await open(t, siteOf(puzzle, { words: "ёжик\nрука\nмука\n" }), PHONE);
  for (const name of ["Ё", "Я", "Backspace", "Ж", "Switch keyboard"]) {
    await page.getByRole("button", { name, exact: true }).tap();
  }
  assert.equal(await page.locator(".field").getAttribute("inputmode"), "text");
  // A phone's keyboard composes a whole word, and sends no key events.
  const input = await page.context().newCDPSession(page);
  for (const text of ["ы", "", "и", "ик"]) {
    await input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await input.send("Input.insertText", { text: "ик" });
  assert.equal(await gridOf(page), "ЁЖИК/###./###.");
  await page.getByRole("button", { name: "Clue list" }).tap();
  await page.getByRole("button", { name: "1 Колючий" }).tap();
  assert.equal(await cursorOf(page), "1A 0");
  await page.locator(".square").nth(7).tap();
  assert.equal(await cursorOf(page), "2D 7");
});

test("the current clue is scrolled into view and announced", async (t) => {
  const wordy = { ...MINI, across: MINI.across.map((entry) => ({ ...entry, clue: "Long clue ".repeat(20) })) };
  const page = await open(t, siteOf(wordy), { viewport: { width: 1100, height: 600 } });
  await press(page, "Tab", "Tab", "Tab", "Tab");
  const clue = await page.locator(".clue[aria-current=true]").boundingBox();
  const list = await page.getByRole("list", { name: "Across" }).boundingBox();
  assert.ok(clue.y >= list.y && clue.y + clue.height <= list.y + list.height + 1);
  await press(page, "g", "Tab");
  assert.equal(await textOf(page, "#spoken"), "1 Down: Shout to a TV camera, 5 letters. Letter 1, blank.");
});
