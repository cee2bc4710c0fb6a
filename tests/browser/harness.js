// Exports sites with the real binary, and opens them from `file://` in Chromium.
// Every test fails on a script error, a policy violation or a request that leaves the site's folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { LADDER, MINI, RECIPE, WORDS } from "./packs.js";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

const scratch = mkdtempSync(join(tmpdir(), "wordmill-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** `packs` has each pack's own keys by its name. Giving an earlier site's `folder` exports over it. */
export function exportSite({
  packs = { "2027-01-01": {} },
  words = WORDS,
  flags = ["--today", "2027-01-01"],
  folder,
} = {}) {
  folder ??= mkdtempSync(join(scratch, "series-"));
  mkdirSync(join(folder, "packs"), { recursive: true });
  const files = { "wordmill.yaml": RECIPE, "words.txt": words, "clues.tsv": "COLD\tChilly\n" };
  for (const [name, keys] of Object.entries(packs)) {
    const origin = name.startsWith("seed-") ? { seed: name.slice(5) } : { date: name, seed: "private" };
    const pack = { format: 1, ...origin, title: "Test Pack", puzzles: [MINI, LADDER], ...keys };
    files[`packs/${name}.yaml`] = JSON.stringify(pack);
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  execFileSync(process.env.WORDMILL, ["export", "--format", "site", "--to", "site", ...flags], {
    cwd: folder,
    stdio: "pipe",
  });
  return { folder, url: pathToFileURL(join(folder, "site/index.html")).href };
}

/** Opens a site in a new profile whose clock stands still at `now` until a test moves it. */
export async function open(t, site, { hash = "", now = "2027-01-01T00:00Z", ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const faults = [];
  context.setDefaultTimeout(20_000);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  context.on(
    "request",
    (request) => request.url().startsWith(new URL(".", site.url).href) || faults.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.clock.install({ time: new Date(now) - 3_600_000 });
  await page.clock.pauseAt(new Date(now));
  await page.goto(site.url + hash);
  await ready(page);
  return page;
}

export function ready(page) {
  return page.locator("main > :is(section, .archive, .notice)").waitFor();
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export function click(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Types each word into a ladder, and enters it. */
export async function enter(page, ...words) {
  for (const word of words) await page.keyboard.type(`${word}\n`);
}

export async function textOf(page, selector) {
  return (await page.locator(selector).textContent()).trim();
}

/** The grid as it is drawn: rows with `/` between them, `#` for a block and `.` for a blank. */
export function gridOf(page) {
  return page.$$eval(".grid [role=row]", (rows) => {
    const shown = (square) => (square.matches(".block") ? "#" : square.lastChild.textContent || ".");
    return rows.map((row) => [...row.children].map(shown).join("")).join("/");
  });
}

/** The current clue's number and the cursor's cell, such as `4A 6`. */
export async function cursorOf(page) {
  const cell = await page.$$eval(".square", (squares) => squares.findIndex((square) => square.matches(".cursor")));
  return `${await textOf(page, ".current b")} ${cell}`;
}

export async function rungsOf(page) {
  return (await page.locator(":is(.given, .made) .tiles").allTextContents()).join(" ");
}
