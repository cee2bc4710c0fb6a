// Runs the real studio on a small series of its own, and opens it in the browser.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { blankPage } from "./harness.js";

/** The first of the three days is published. */
const TODAY = ["--today", "2027-01-01"];
const RECIPE = `generator: 2
title: The <b>Daily</b>
start: 2027-01-01
puzzles:
  - {id: mini, kind: crossword, grids: builtin:mini, require_clues: true}
  - {id: ladder, kind: ladder, pairs: pairs.tsv, fresh: 0}
`;

const scratch = mkdtempSync(join(tmpdir(), "wordmill-studio-"));
after(() => rmSync(scratch, { recursive: true }));
let original;

function run(cwd, ...flags) {
  return execFileSync(process.env.WORDMILL, [...flags, ...TODAY], { cwd, encoding: "utf8", stdio: "pipe" });
}

function newSeries() {
  if (!original) {
    original = mkdtempSync(join(scratch, "original-"));
    writeFileSync(join(original, "wordmill.yaml"), RECIPE);
    writeFileSync(join(original, "pairs.tsv"), "COLD\tWARM\tThaw\nHEAD\tTAIL\tCoin toss\n");
    run(original, "generate", "--days", "3");
  }
  const folder = mkdtempSync(join(scratch, "series-"));
  cpSync(original, folder, { recursive: true });
  return folder;
}

async function serve(t, cwd, port) {
  const flags = ["studio", "--no-open", "--port", port, ...TODAY];
  const server = spawn(process.env.WORDMILL, flags, { cwd, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  const [address] = await once(server.stdout, "data");
  return { url: `${address}`.trim(), stop: () => server.kill() && once(server, "exit") };
}

/** The page's clock stands still, so it looks at the files only when `poll` is called, or after an action. */
export async function openStudio(t, hash, options = {}) {
  const folder = newSeries();
  const server = await serve(t, folder, "0");
  const page = await blankPage(t, server, { screen: "1366x768", acceptDownloads: false, ...options });
  const path = (day) => join(folder, `packs/2027-01-0${day}.yaml`);
  const read = (day) => readFileSync(path(day), "utf8");
  await page.goto(server.url + hash);
  await page.locator("main h1").waitFor();
  return {
    page,
    folder,
    read,
    edit: (day, old, changed) => writeFileSync(path(day), read(day).replace(old, changed)),
    run: (...flags) => run(folder, ...flags),
    poll: () => page.clock.runFor(1500),
    stop: server.stop,
    restart: () => serve(t, folder, new URL(server.url).port),
  };
}

/** The review page of the same series, in which one word of the last day has become weak. */
export async function openReview(t, options) {
  const folder = newSeries();
  const weak = readFileSync(join(folder, "packs/2027-01-03.yaml"), "utf8").match(/answer: "(\w+)"/)[1];
  writeFileSync(join(folder, "house.txt"), `${weak};30\n`);
  const lists = "require_clues: true, dictionaries: [builtin:crossword, house.txt]";
  writeFileSync(join(folder, "wordmill.yaml"), RECIPE.replace("require_clues: true", lists));
  run(folder, "review", "--to", "week.html");
  const url = pathToFileURL(join(folder, "week.html")).href;
  const page = await blankPage(t, { url }, options);
  await page.goto(url);
  return { page, weak };
}

/** What axe finds wrong with the page in light, and with its colours in dark. The page's clock must run. */
export async function axeFaults(page) {
  await page.evaluate(axe.source);
  const faults = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const rules = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const options = { preload: false, resultTypes: ["violations"], ...rules };
    const { violations } = await page.evaluate((options) => window.axe.run(options), options);
    faults.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} in ${colorScheme}: ${html}`)));
  }
  return faults;
}

/** Waits until something that `selector` matches has this text. */
export function shows(page, selector, hasText) {
  return page.locator(selector, { hasText }).first().waitFor();
}

/** The letters of the grid as it is drawn, with `#` for a block. */
export function lettersOf(page) {
  return page.$$eval(".square", (squares) => squares.map((square) => square.lastChild?.textContent ?? "#").join(""));
}

/** The same of the first grid in a pack's text. */
export function lettersIn(yaml) {
  return yaml.match(/grid:([^a-z]*)/)[1].replace(/[^A-Z#]/g, "");
}
