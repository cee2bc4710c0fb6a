// Typing in a crossword, and where the cursor goes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { onPhoneAndLaptop, once, onceInChromium, open, reload } from "./harness.js";
import { LATTICE, crossword } from "./packs.js";
import {
  cellsOf,
  changeSetting,
  chooseClue,
  click,
  clickSquare,
  cursorOf,
  enter,
  gridOf,
  press,
  textOf,
} from "./player.js";
import { exportSite, siteOf } from "./sites.js";

const site = exportSite();
const inGrid = (page) => page.evaluate(() => document.activeElement.matches(".field"));
const undo = (page, times) => press(page, ...Array(times).fill("Control+z"));

onPhoneAndLaptop("the cursor rests on a finished word, for Backspace, Enter, Tab, Check and Reveal", async (t) => {
  const page = await open(t, site);
  await press(page, "Tab");
  await page.keyboard.type("ohhi");
  await chooseClue(page, "1 Chimney dust");
  await page.keyboard.type("soox");
  await press(page, "Backspace");
  assert.equal(await gridOf(page), "SOO.#/OHHI#/...../#..../#....");
  await undo(page, 9);
  await chooseClue(page, "1 Chimney dust");
  for (const key of ["Enter", "Tab"]) {
    await page.keyboard.type("soot");
    await press(page, key);
    assert.equal(await cursorOf(page), "5A 5", key);
    await press(page, "Shift+Tab");
  }
  await page.keyboard.type("soot");
  await click(page, "Check");
  assert.equal(await textOf(page, "[aria-label^='Check word']"), "Word 1 Across");
  await click(page, "Check word 1 Across");
  assert.equal(await textOf(page, "#toast"), "No mistakes.");
  await click(page, "Reveal", "Reveal word 1 Across");
  assert.equal(await gridOf(page), "SOOT#/....#/...../#..../#....");
});

once("a word that has letters takes the whole word, or only those it lacks", async (t) => {
  const page = await open(t, site);
  await enter(page, "soot", "", "", "");
  await page.keyboard.type("warn");
  for (const typed of ["ohwow", "hwo"]) {
    await chooseClue(page, "2 Gosh!");
    await page.keyboard.type(typed);
    assert.equal(await gridOf(page), "SOOT#/.H..#/.W.../#O.../#WARN", typed);
    await undo(page, typed === "hwo" ? 3 : 4);
    assert.equal(await gridOf(page), "SOOT#/....#/...../#..../#WARN", typed);
  }
  await press(page, "Home");
  await page.keyboard.type("ohwow");
  assert.equal(await gridOf(page), "SOOT#/.H..#/.W.../#O.../#WARN");
});

once("a revealed letter is typed round or through, and Backspace on it erases nothing", async (t) => {
  const page = await open(t, site);
  await click(page, "Reveal", "Reveal letter");
  for (const [keys, typed] of [
    [[], "oot"],
    [[], "soot"],
    [["Home"], "oot"],
    [["Home"], "soot"],
  ]) {
    await press(page, ...keys);
    await page.keyboard.type(typed);
    assert.match(await gridOf(page), /^SOOT#\/\.{4}/, `${keys} ${typed}`);
    await press(page, "End", "Backspace", "Backspace", "Backspace");
  }
  await press(page, "o");
  await click(page, "Reveal", "Reveal letter");
  await clickSquare(page, 2);
  await press(page, "Backspace");
  assert.match(await gridOf(page), /^SOO\./);
});

once("Backspace takes back the letter just typed, and spares the one that was skipped", async (t) => {
  const page = await open(t, site);
  await press(page, "ArrowRight", "o", "Home", "x");
  assert.equal(await cursorOf(page), "1A 2");
  await press(page, "Backspace");
  assert.match(await gridOf(page), /^\.O\.\./);
  await page.keyboard.type("sot");
  await press(page, "Enter", "Backspace");
  assert.deepEqual([await cursorOf(page), (await gridOf(page)).slice(0, 4)], ["1A 3", "SOOT"]);
});

once("the settings turn skipping off and moving on on, and are kept", async (t) => {
  const page = await open(t, site);
  await changeSetting(page, "Skip filled squares");
  await changeSetting(page, "Move to the next clue");
  await reload(page);
  await press(page, "ArrowRight", "o", "Home", "s");
  assert.equal(await cursorOf(page), "1A 1");
  await page.keyboard.type("oox");
  assert.equal(await cursorOf(page), "5A 5");
  await press(page, "Backspace");
  await page.keyboard.type("toh");
  assert.match(await gridOf(page), /^SOOT#\/OH\.\./);
  await changeSetting(page, "Skip filled squares");
  await chooseClue(page, "2 Gosh!");
  await page.keyboard.type("ohwow");
  assert.equal(await gridOf(page), "SOOT#/OH..#/.W.../#O.../#W...");
});

onPhoneAndLaptop("arrows, Space, Tab, Enter and clicks move the cursor", async (t) => {
  const page = await open(t, site);
  const moves =
    "ArrowRight=1A 1,ArrowDown=2D 1,ArrowDown=2D 6,Space=5A 6,Home=5A 5,ArrowLeft=5A 5,End=5A 8,Tab=6A 10," +
    "Shift+Tab=5A 5,o=5A 6,Backspace=5A 5,Backspace=1A 3,t=1A 0,Shift+Enter=7D 14,Enter=1A 0";
  for (const [key, place] of moves.split(",").map((move) => move.split("="))) {
    await press(page, key);
    assert.equal(await cursorOf(page), place, key);
  }
  await clickSquare(page, 12);
  assert.equal(await cursorOf(page), "6A 12");
  await clickSquare(page, 12);
  assert.equal(await cursorOf(page), "3D 12");
});

once("Tab leaves the grid at both ends of the clues, and Escape anywhere", async (t) => {
  const page = await open(t, site);
  await press(page, "Shift+Tab");
  assert.equal(await inGrid(page), false);
  await press(page, ...Array(10).fill("Tab"));
  assert.deepEqual([await inGrid(page), await cursorOf(page)], [true, "7D 14"]);
  await press(page, "Tab");
  assert.equal(await inGrid(page), false);
  await press(page, "i", "Escape");
  assert.equal(await inGrid(page), false);
  await press(page, "ArrowDown", "Enter");
  assert.equal(await textOf(page, "#toast"), "Nothing to check yet.");
  assert.equal(await inGrid(page), true);
});

test("keys reach the grid after Help, a button, a heading or a menu", async (t) => {
  const page = await open(t, site);
  const detours = [
    () => click(page, "How to play", "Got it"),
    () => click(page, "Dark colours"),
    () => page.getByRole("heading", { name: "Across" }).click(),
    () => click(page, "Check").then(() => press(page, "Escape")),
  ];
  for (const detour of detours) {
    await detour();
    await press(page, "ArrowRight", "Space");
    assert.equal(await cursorOf(page), "2D 1", String(detour));
    await press(page, "x");
    assert.match(await gridOf(page), /^\.X/, String(detour));
    await press(page, "Backspace", "Space", "Home");
  }
  assert.equal(await page.locator("#theme").getAttribute("aria-pressed"), "true");
});

once("a pencilled letter is marked, kept and inked over, and undo and redo retrace edits", async (t) => {
  const page = await open(t, site);
  await click(page, "Pencil");
  await page.keyboard.type("sx.");
  await reload(page);
  assert.deepEqual(await cellsOf(page, "[data-mark=pencil]"), [0, 1]);
  await chooseClue(page, "1 Chimney dust");
  await page.keyboard.type("so");
  assert.deepEqual(await cellsOf(page, "[data-mark=pencil]"), []);
  await click(page, "Undo");
  assert.deepEqual([(await gridOf(page)).slice(0, 4), await cellsOf(page, "[data-mark=pencil]")], ["SX..", [1]]);
  await press(page, "Control+Shift+z");
  assert.equal(await cursorOf(page), "1A 2");
  await click(page, "Reveal", "Reveal letter", "Undo");
  assert.match(await gridOf(page), /^SXO\./);
});

once("autocheck marks each letter as it is typed, but not in pencil", async (t) => {
  const page = await open(t, site);
  await press(page, "s");
  await click(page, "Check", "Autocheck");
  await reload(page);
  await page.keyboard.type("xo.q");
  assert.deepEqual(await cellsOf(page, "[data-mark=right]"), [0, 2]);
  assert.deepEqual(await cellsOf(page, "[data-mark=wrong]"), [1]);
});

onceInChromium("a lattice with Ñ is solved with a dead key, and other accents fold", async (t) => {
  const page = await open(t, siteOf([LATTICE]));
  const input = await page.context().newCDPSession(page);
  await page.keyboard.type("ca");
  await input.send("Input.imeSetComposition", { text: "˜", selectionStart: 1, selectionEnd: 1 });
  await input.send("Input.insertText", { text: "ñ" });
  await enter(page, "ón");
  assert.equal(await textOf(page, ".current"), "4A (No clue)");
  await press(page, "ArrowRight", "Space", "ArrowUp");
  assert.equal(await cursorOf(page), "1A 1");
  await enter(page, "", "trust", "a", "o", "e");
  assert.equal(await gridOf(page), LATTICE.grid.join("/"));
});

onceInChromium("in a Turkish puzzle, i and ı are typed as İ and I", async (t) => {
  const page = await open(t, siteOf([crossword("mini", ["SİR", "I#A", "RUM"])]));
  await enter(page, "sir", "rum", "ı");
  assert.equal(await gridOf(page), "SİR/I#./RUM");
});

onceInChromium("on a phone, Cyrillic is typed with the page's keys and with the device's", async (t) => {
  const puzzle = crossword("mini", ["ЁЖИК", "###О", "###Т"]);
  const page = await open(t, siteOf([puzzle], { files: { "words.txt": "ёжик\nрука\nмука\n" } }), { screen: "390x664" });
  for (const name of ["Ё", "Я", "Backspace", "Ж", "Switch keyboard"]) {
    await page.getByRole("button", { name, exact: true }).tap();
  }
  // A phone's keyboard composes a whole word, and sends no key events.
  const input = await page.context().newCDPSession(page);
  for (const text of ["ы", "", "и", "ик"]) {
    await input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await input.send("Input.insertText", { text: "ик" });
  assert.equal(await gridOf(page), "ЁЖИК/###./###.");
});
