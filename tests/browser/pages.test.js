import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, click, enter, exportSite, open, textOf } from "./harness.js";
import { MINI } from "./packs.js";

const packs = { "2026-12-30": {}, "2027-01-01": {}, "2027-01-02": {}, "2027-01-05": {} };
const ahead = exportSite({ packs, flags: ["--today", "2027-01-01", "--until", "2027-01-05"] });

async function archived(page) {
  await page.getByRole("link", { name: "Archive" }).click();
  await page.locator(".archive").waitFor();
  return page.$$eval(".pack", (links) => links.map((link) => link.hash.slice(2)));
}

test("the day rolls over in the recipe's time zone, not the reader's", async (t) => {
  // Auckland is 13 hours ahead of UTC in January.
  for (const [now, day, listed] of [
    ["2027-01-01T10:59Z", "Jan 1, 2027", ["2027-01-01"]],
    ["2027-01-01T11:00Z", "Jan 2, 2027", ["2027-01-01", "2027-01-02"]],
    ["2027-01-04T00:00Z", "Jan 2, 2027", ["2027-01-01", "2027-01-02"]],
    ["2020-01-01T00:00Z", "Dec 30, 2026", ["2027-01-01"]],
  ]) {
    const page = await open(t, ahead, { now, timezoneId: "America/Los_Angeles" });
    assert.equal(await textOf(page, "#day .short"), day, now);
    assert.deepEqual(await archived(page), listed, now);
  }
});

test("the archive goes by year, shows progress and opens a day", async (t) => {
  const page = await open(t, ahead, { hash: "#/2026-12-30/ladder" });
  await enter(page, "cord", "card", "ward");
  await archived(page);
  await page.getByRole("link", { name: "2026", exact: true }).click();
  await page.getByRole("link", { name: "Wednesday, December 30, 2026, 1 of 2 finished" }).click();
  await page.getByRole("link", { name: "Next pack" }).click();
  await page.getByText("Friday, January 1, 2027").waitFor();
  assert.equal(await page.getByRole("link", { name: "Next pack" }).count(), 0);
});

test("a queued day, a wrong address, a lost file and an empty site each say so", async (t) => {
  const lost = exportSite();
  rmSync(join(lost.folder, "site/data/2027-01-01.js"));
  for (const [site, hash, heading] of [
    [ahead, "#/2027-01-05", "Not out yet"],
    [ahead, "#/../%zz", "No puzzles here"],
    [lost, "", "The puzzles did not load"],
    [exportSite({ flags: ["--today", "2026-01-01"] }), "", "No puzzles yet"],
  ]) {
    assert.equal(await textOf(await open(t, site, { hash }), ".notice h2"), heading);
  }
});

test("a seed set opens at its first pack and lists all", async (t) => {
  const page = await open(t, exportSite({ packs: { "seed-2": {}, "seed-10": {} } }));
  assert.equal(await textOf(page, "#day .long"), "Pack 2");
  assert.deepEqual(await archived(page), ["seed-2", "seed-10"]);
});

test("markup in a title, an author or a clue stays text", async (t) => {
  const text = `</title></script><script>throw 1</script><img src=x> &amp; "a" 'b' {{ 7 }}\n🙂`;
  const mini = { ...MINI, across: MINI.across.map((entry) => ({ ...entry, clue: text })) };
  const page = await open(t, exportSite({ packs: { "2027-01-01": { title: text, author: text, puzzles: [mini] } } }));
  for (const part of ["h1", ".byline bdi", ".current span", ".clue[aria-current=true] span"]) {
    assert.equal(await textOf(page, part), text, part);
  }
  assert.equal(await page.locator("img, script:not([src])").count(), 0);
});

test("the reader's choice of colours is kept", async (t) => {
  const page = await open(t, ahead);
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await click(page, "Dark colours");
  await page.reload();
  assert.notEqual(await paper(), light);
});

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const colorScheme of ["light", "dark"]) {
    test(`every view fits a ${name} and passes axe in ${colorScheme} colours`, async (t) => {
      for (const hash of ["#/2027-01-01/mini", "#/2027-01-01/ladder", "#/archive", "#/2027-01-05"]) {
        const page = await open(t, ahead, { hash, colorScheme, ...options });
        await page.clock.resume();
        await enter(page, "cord");
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
        const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
        assert.deepEqual(faults, [], hash);
        const size = await page.$eval("html", (html) => ({ width: html.scrollWidth, height: html.scrollHeight }));
        assert.deepEqual(size, page.viewportSize(), hash);
      }
    });
  }
}
