// A benchmark: the main-thread time that a key and a tick of the timer cost, beside another build's.
//
//     WORDMILL=target/debug/wordmill CHROMIUM=/usr/bin/chromium node tests/browser/lag.js OTHER_WORDMILL
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { largeCrossword } from "./packs.js";
import { siteOf } from "./sites.js";

const KEYS = 20;
const TICKS = 3;
/** A quick typist's pause between keys, in which each is painted. */
const PAUSE_MILLISECONDS = 60;
const SCREENS = {
  laptop: { viewport: { width: 1366, height: 625 } },
  phone: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
};

/** The processor time, in milliseconds, of main-thread tasks while an action runs. */
async function busyTime(devtools, action) {
  const total = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  const before = await total();
  await action();
  return (await total()) - before;
}

/** Types letters. Every fifth key is Enter, which goes to another clue. */
async function type(page, count) {
  for (let at = 1; at <= count; at += 1) {
    await page.keyboard.press(at % 5 === 0 ? "Enter" : "e");
    await sleep(PAUSE_MILLISECONDS);
  }
}

async function measure(browser, binary, size, screen) {
  const page = await browser.newPage(screen);
  await page.goto(siteOf([largeCrossword("daily", size)], { binary: resolve(binary) }).url);
  await page.locator(".grid").waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await type(page, 5);
  const key = (await busyTime(devtools, () => type(page, KEYS))) / KEYS;
  const tick = (await busyTime(devtools, () => sleep(TICKS * 1000))) / TICKS;
  await page.close();
  return { key, tick };
}

const [other] = process.argv.slice(2);
if (!other) throw new Error("name the wordmill binary to compare with");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
console.log("| Grid | Screen | Cost of | Other, ms | This, ms | Ratio |\n|---|---|---|---|---|---|");
for (const size of [15, 21]) {
  for (const [name, screen] of Object.entries(SCREENS)) {
    const theirs = await measure(browser, other, size, screen);
    const ours = await measure(browser, process.env.WORDMILL, size, screen);
    for (const cost of ["key", "tick"]) {
      const figures = [theirs[cost], ours[cost], theirs[cost] / ours[cost]].map((figure) => figure.toFixed(1));
      console.log(`| ${size}x${size} | ${name} | a ${cost} | ${figures.join(" | ")} |`);
    }
  }
}
await browser.close();
