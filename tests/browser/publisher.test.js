// The site on a publisher's host: its own look, offline, and inside another page.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { LAPTOP, blankPage, follow, go, onEveryScreen, onceInChromium, open, ready, reload } from "./harness.js";
import { RECIPE } from "./packs.js";
import { click, clickSquare, countOf, enter, gridOf, inSight, press, rungsOf, styleOf, textOf } from "./player.js";
import { exportSite, serve } from "./sites.js";

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 10"><path d="M0 0h60v10H0z"/></svg>`;

function branded(accent) {
  const keys = `site: {logo: logo.svg, accent: "${accent}", css: house.css}\n`;
  return exportSite({
    packs: { "2027-01-01": { title: "The Example Herald’s Daily Puzzles" } },
    files: { "wordmill.yaml": keys + RECIPE, "logo.svg": LOGO, "house.css": "h1 { font-style: italic }" },
  });
}

const red = branded("#b3202c");

onEveryScreen("the publisher's logo, colour and style sheet show", async (t) => {
  const page = await open(t, red);
  await page.$eval("h1 img", (logo) => logo.decode());
  assert.ok(await inSight(page, "h1 img"));
  assert.ok(await page.$eval(".masthead", (head) => head.querySelector("h1").offsetHeight <= head.clientHeight));
  assert.equal(await styleOf(page, ".masthead", "border-bottom-color"), "rgb(179, 32, 44)");
  assert.equal(await styleOf(page, "h1", "font-style"), "italic");
});

for (const [accent, colorScheme] of [
  ["#ffee00", "light"],
  ["#000080", "dark"],
]) {
  onceInChromium(`the accent ${accent} is made readable in ${colorScheme} colours`, async (t) => {
    const page = await open(t, branded(accent), { hash: "#/nothing", colorScheme });
    await page.clock.resume();
    await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate(() =>
      window.axe.run(".pill.strong", { runOnly: "color-contrast", preload: false }),
    );
    assert.deepEqual([violations.length, passes.length], [0, 1]);
  });
}

test("a day that was opened once works offline, and a new export still comes through", async (t) => {
  const packs = { "2026-12-31": {}, "2027-01-01": {} };
  const site = await serve(t, exportSite({ packs }));
  const page = await open(t, site);
  const keptFiles = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  // The page, its script, its style sheet, the catalog, the day and the ladder's words.
  for (let tries = 0; (await keptFiles()) < 6; tries += 1) {
    assert.ok(tries < 200, "the files were not kept");
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  await press(page, "s");
  exportSite({ packs: { ...packs, "2027-01-01": { title: "Second Edition" } }, folder: site.folder });
  await reload(page);
  site.stop();
  await reload(page);
  assert.deepEqual([await textOf(page, "h1"), (await gridOf(page))[0]], ["Second Edition", "S"]);
  await follow(page, "Ladder");
  await enter(page, "bold");
  assert.equal(await rungsOf(page), "COLD BOLD WARM");
  await go(page, "#/2026-12-31");
  assert.equal(await textOf(page, ".notice h2"), "The puzzles did not load");
});

onEveryScreen("the manual's snippet embeds today's puzzle, sized to fit, and takes no focus", async (t, screen) => {
  const site = await serve(t, exportSite());
  const manual = readFileSync(new URL("../../docs/site.md", import.meta.url), "utf8");
  const snippet = manual.match(/```html\n(.*?)```/s)[1].replaceAll("https://example.com/puzzles/", site.url);
  const head = `<!doctype html><meta name="viewport" content="width=device-width"><body style="max-width: 680px">`;
  const article = `<p style="height: 200vh">An article</p>`;
  writeFileSync(
    join(site.folder, "site/article.html"),
    head + article + snippet + snippet.replace("embed#/today/mini", "embed=dark#/2027-01-01/ladder"),
  );
  const page = await blankPage(t, site);
  await page.goto(`${site.url}article.html`);
  const [mini, ladder] = page.mainFrame().childFrames();
  for (const frame of [mini, ladder]) await ready(frame);
  await page.locator("iframe[style*=px]").nth(1).waitFor();
  assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement.tagName]), [0, "BODY"]);
  await clickSquare(mini, 5);
  await press(page, "o");
  assert.match(await gridOf(mini), /^\.{4}#\/O/);
  assert.equal(await countOf(mini, ".masthead:visible"), 0);
  assert.match(await textOf(mini, ".byline:visible"), /^Jan 1, 2027 · /);
  assert.equal(await inSight(mini, ".clues div:last-child li:last-child"), screen === LAPTOP);
  assert.deepEqual(
    [await styleOf(mini, "html", "color-scheme"), await styleOf(ladder, "html", "color-scheme")],
    ["light", "dark"],
  );
  await click(ladder, "Hint");
  for (const [frame, part] of [
    [mini, ".grid"],
    [ladder, ".rungs"],
  ]) {
    assert.ok(await inSight(frame, part), part);
    assert.ok(await frame.$eval("html", (html) => html.scrollHeight <= innerHeight), part);
  }
});
