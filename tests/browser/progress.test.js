// What the browser keeps: letters, the timer, results and streaks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { OWN_PROFILE, go, onPhoneAndLaptop, once, onceInChromium, open, ready, reload } from "./harness.js";
import { EMPTY_MINI, MINI, MINI_GRID, MINI_ROWS, RECIPE, crossword } from "./packs.js";
import {
  cellsOf,
  click,
  clickSquare,
  countOf,
  cursorOf,
  enter,
  gridOf,
  labelOf,
  press,
  rungsOf,
  startOver,
  statisticsOf,
  styleOf,
  textOf,
} from "./player.js";
import { exportSite, makePages, progressKeys, siteOf } from "./sites.js";

const site = exportSite();
const timerOf = (page) => labelOf(page, ".timer");

async function solve(page, seconds) {
  await press(page, "Home");
  await page.clock.fastForward(seconds * 1000);
  await enter(page, ...MINI_ROWS);
}

onPhoneAndLaptop("the timer shows its true state, through a reload and a pause", async (t) => {
  const page = await open(t, site);
  await clickSquare(page, 4);
  await page.clock.runFor(2_000);
  assert.equal(await timerOf(page), "Start at 0:00");
  await page.keyboard.type("so");
  await page.clock.runFor(3_000);
  await reload(page);
  await page.clock.runFor(2_000);
  assert.equal(await cursorOf(page), "1A 2");
  await click(page, "Pause at 0:05");
  await reload(page);
  await page.clock.runFor(60_000);
  await press(page, "x");
  assert.deepEqual([await timerOf(page), await countOf(page, ".grid:visible")], ["Resume at 0:05", 0]);
  await click(page, "Resume");
  await page.clock.runFor(2_000);
  await press(page, "o");
  assert.deepEqual([await timerOf(page), (await gridOf(page)).slice(0, 4)], ["Pause at 0:07", "SOO."]);
});

once("progress outlives an edited clue but not a new fill", async (t) => {
  const own = siteOf([MINI]);
  const page = await open(t, own);
  await press(page, "s");
  siteOf([crossword("mini", MINI_GRID, { SOOT: "Flue lining" })], { folder: own.folder });
  await reload(page);
  assert.equal(await textOf(page, ".current span"), "Flue lining");
  assert.match(await gridOf(page), /^S/);
  siteOf([crossword("mini", MINI_GRID.with(0, "BOOT#"))], { folder: own.folder });
  await reload(page);
  assert.equal(await gridOf(page), EMPTY_MINI);
});

test("a second window follows the first, and keeps its menu and its dialog open", async (t) => {
  const page = await open(t, site, OWN_PROFILE);
  const other = await page.context().newPage();
  await other.goto(site.url);
  await ready(other);
  for (const [opener, letter, shown] of [
    ["Check", "S", ".menu-items:visible"],
    ["How to play", "O", "dialog[open]"],
  ]) {
    await click(other, opener);
    await press(page, letter);
    await page.clock.runFor(3_000);
    await other.locator(`.square[aria-label$=", ${letter}"]`).waitFor();
    assert.equal(await countOf(other, shown), 1);
  }
});

once("a damaged record is survived, and with storage refused progress lasts for the visit", async (t) => {
  const saved = { [progressKeys(site, "2027-01-01")[0]]: { letters: 7, entry: 99, seconds: "x" } };
  const page = await open(t, site, { saved });
  assert.equal(await gridOf(page), EMPTY_MINI);
  await page.evaluate(() => void (Storage.prototype.setItem = Storage.prototype.getItem = () => JSON.parse("")));
  await press(page, "s");
  assert.match(await textOf(page, "#toast"), /not saving/);
  await go(page, "#/2027-01-01/ladder");
  await go(page, "#/2027-01-01/mini");
  assert.match(await gridOf(page), /^S/);
});

once("progress that release 1's site saved still loads, and counts", async (t) => {
  // The keys and the records are as release 1 wrote them.
  const saved = {
    "wordmill:2027-01-01:4f3396a5": {
      letters: "SOX #    #     #    #    ",
      marks: "r x                      ",
      entry: 6,
      cursor: 6,
      finished: false,
      seconds: 65,
    },
    "wordmill:2027-01-01:6f626998": { rungs: ["COLD", "CORD"], hints: 1, gaveUp: false, finished: false, seconds: 9 },
    "wordmill:2026-12-31:4f3396a5": {
      letters: MINI_GRID.join(""),
      marks: " ".repeat(25),
      entry: 4,
      cursor: 24,
      finished: true,
      seconds: 42,
    },
    "wordmill:theme": { dark: true },
  };
  const page = await open(t, exportSite({ packs: { "2026-12-31": {}, "2027-01-01": {} } }), { saved });
  assert.deepEqual(
    [(await gridOf(page)).slice(0, 4), await cursorOf(page), await timerOf(page)],
    ["SOX.", "2D 6", "Pause at 1:05"],
  );
  assert.deepEqual([await cellsOf(page, "[data-mark=revealed]"), await cellsOf(page, "[data-mark=wrong]")], [[0], [2]]);
  assert.equal(await styleOf(page, "html", "color-scheme"), "dark");
  await click(page, "More", "Statistics");
  const { Solved, Streak, "Best time": best } = await statisticsOf(page);
  assert.deepEqual([Solved, Streak, best], ["1", "1", "0:42"]);
  await go(page, "#/2027-01-01/ladder");
  assert.equal(await rungsOf(page), "COLD CORD WARM");
});

once("streaks, times and counts follow the first result of each day, and the three endings differ", async (t) => {
  const days = ["2026-12-31", "2027-01-01", "2027-01-02", "2027-01-04", "2027-01-05"];
  const packs = Object.fromEntries(days.map((day) => [day, {}]));
  const flags = ["--today", "2027-01-01", "--until", "2027-01-05"];
  const week = exportSite({ packs, flags });
  const page = await open(t, week);
  const figures = async () => Object.values(await statisticsOf(page)).join(" ");
  const wakeOn = async (day) => {
    await page.clock.setSystemTime(new Date(day));
    await go(page, "#/");
  };
  await solve(page, 40);
  assert.equal(await figures(), "1 1 1 1 0:40 0:40");
  await click(page, "See the puzzle");
  await startOver(page);
  await solve(page, 1);
  assert.equal(await figures(), "1 1 1 1 0:40 0:40", "starting over gains nothing");
  await go(page, "#/2026-12-31");
  await solve(page, 20);
  assert.equal(await figures(), "2 2 1 1 0:20 0:30", "a day from the archive adds to no streak");
  await wakeOn("2027-01-02");
  await click(page, "Reveal", "Reveal letter");
  await solve(page, 5);
  assert.equal(await figures(), "3 2 2 2 0:20 0:30", "help keeps a streak, and sets no time");
  await wakeOn("2027-01-04");
  await solve(page, 30);
  assert.equal(await figures(), "4 3 3 3 0:20 0:30", "a day without a pack breaks no streak");
  await wakeOn("2027-01-05");
  await click(page, "Reveal", "Reveal puzzle", "Reveal");
  assert.equal(await figures(), "4 3 0 3 0:20 0:30");

  await go(page, "#/archive");
  const looks = ["solved", "helped", "given-up"].map((status) => styleOf(page, `.pack .${status}`, "background"));
  assert.equal(new Set(await Promise.all(looks)).size, 3);
  exportSite({ packs, flags: ["--today", "2027-01-05", "--from", "2027-01-05"], folder: week.folder });
  await reload(page);
  await click(page, "Statistics");
  assert.equal(await figures(), "4 3 0 3 0:20 0:30", "results outlast the days that leave the site");
});

onceInChromium("a result is shared as text, with its address and no answer", async (t) => {
  const files = { "wordmill.yaml": `site: {url: "https://example.com/puzzles"}\n${RECIPE}` };
  const page = await open(t, exportSite({ files }), { permissions: ["clipboard-read", "clipboard-write"] });
  await click(page, "Reveal", "Reveal letter");
  await solve(page, 65);
  await click(page, "Share");
  await page.getByText("Copied").waitFor();
  assert.deepEqual((await page.evaluate(() => navigator.clipboard.readText())).split("\n"), [
    "Test Pack: Mini, Jan 1, 2027",
    "Solved with help in 1:05. With 1 letter revealed.",
    ..."🟨🟩🟩🟩⬛ 🟩🟩🟩🟩⬛ 🟩🟩🟩🟩🟩 ⬛🟩🟩🟩🟩 ⬛🟩🟩🟩🟩".split(" "),
    "https://example.com/puzzles/#/2027-01-01/mini",
  ]);
});

once("where the clipboard is refused, the text is shown, without a path on the reader's disk", async (t) => {
  const page = await open(t, site, { hash: "#/2027-01-01/ladder" });
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await enter(page, "bold", "wold", "word", "worm");
  await click(page, "Share");
  const text = "Test Pack: Ladder, Jan 1, 2027\nSolved in 0:00. 5 steps, 1 over par, with no hints.\n🟩🟩🟩🟩🟨";
  assert.equal(await page.getByLabel("Your result").inputValue(), text);
});

once("two puzzles that are one file each share no progress and no result", async (t) => {
  const [first, second] = makePages({ Farm: "cow\tMoo\ncab\tTaxi", Sky: "sun\tStar\nnut\tAcorn" });
  const page = await open(t, first);
  await click(page, "Reveal", "Reveal puzzle", "Reveal");
  assert.deepEqual(await page.locator("dialog .pill, dialog dt").allTextContents(), ["Share", "See the puzzle"]);
  await page.goto(second.url);
  await ready(page);
  assert.deepEqual([await page.title(), await timerOf(page)], ["Sky", "Start at 0:00"]);
  assert.doesNotMatch(await gridOf(page), /[A-Z]/);
  assert.equal(await page.evaluate(() => localStorage.length), 1);
});
