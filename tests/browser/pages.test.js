// Getting about: days, addresses and the archive.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { follow, go, goBack, navigate, onPhoneAndLaptop, once, open, reload } from "./harness.js";
import { EMPTY_MINI, MINI } from "./packs.js";
import { click, countOf, enter, gridOf, inSight, press, styleOf, textOf } from "./player.js";
import { exportSite, serve } from "./sites.js";

const packs = { "2026-12-30": {}, "2027-01-01": {}, "2027-01-02": {}, "2027-01-05": {} };
const ahead = exportSite({ packs, flags: ["--today", "2027-01-01", "--until", "2027-01-05"] });
// Auckland is 13 hours ahead of UTC in January.
const BEFORE_MIDNIGHT = "2027-01-01T10:59Z";
const dayOf = (page) => textOf(page, "#day .short");

async function archived(page) {
  await go(page, "#/archive");
  return page.$$eval(".pack", (links) => links.map((link) => link.hash.slice(2)));
}

once("the day rolls over in the recipe's time zone, not the reader's", async (t) => {
  const page = await open(t, ahead, { timezoneId: "America/Los_Angeles" });
  for (const [now, day, listed] of [
    [BEFORE_MIDNIGHT, "Jan 1, 2027", ["2027-01-01"]],
    ["2027-01-01T11:00Z", "Jan 2, 2027", ["2027-01-01", "2027-01-02"]],
    ["2027-01-04T00:00Z", "Jan 2, 2027", ["2027-01-01", "2027-01-02"]],
    ["2020-01-01T00:00Z", "Dec 30, 2026", ["2027-01-01"]],
  ]) {
    await page.clock.setSystemTime(new Date(now));
    await go(page, "#/");
    assert.equal(await dayOf(page), day, now);
    assert.deepEqual(await archived(page), listed, now);
  }
});

once("a puzzle begun before midnight stays in hand, with word of the new one", async (t) => {
  const page = await open(t, ahead, { now: BEFORE_MIDNIGHT });
  await press(page, "s");
  assert.match(page.url(), /#\/2027-01-01\/mini$/);
  await page.clock.fastForward(120_000);
  await page.locator("#news").waitFor();
  for (const detour of [() => follow(page, "Archive").then(() => goBack(page)), () => reload(page)]) {
    await detour();
    assert.match(await gridOf(page), /^S/);
    assert.equal(await textOf(page, "#news:visible"), "New puzzles for January 2");
  }
  await follow(page, "New puzzles");
  assert.deepEqual(
    [await dayOf(page), await gridOf(page), await countOf(page, "#news:visible")],
    ["Jan 2, 2027", EMPTY_MINI, 0],
  );
});

once("a tab that was left open finds the days that were exported since", async (t) => {
  const own = exportSite();
  const page = await open(t, own);
  const publish = (day) => exportSite({ packs: { [day]: {} }, flags: ["--today", day], folder: own.folder });
  publish("2027-01-02");
  await go(page, "#/2027-01-02");
  assert.equal(await dayOf(page), "Jan 2, 2027");
  publish("2027-01-03");
  await page.clock.fastForward("48:00:00");
  await page.getByRole("link", { name: "New puzzles for January 3" }).waitFor();
});

once("a queued day says when it comes out in the reader's time, and then opens", async (t) => {
  const page = await open(t, ahead, {
    hash: "#/2027-01-02/ladder",
    now: BEFORE_MIDNIGHT,
    timezoneId: "America/Los_Angeles",
  });
  assert.match(await textOf(page, ".notice"), /^Not out yet.*at 3:00\sAM your time on Friday, January 1, 2027/);
  await navigate(page, () => page.clock.runFor(63_000));
  assert.deepEqual([await dayOf(page), await countOf(page, ".ladder")], ["Jan 2, 2027", 1]);
});

once("the archive goes by year, shows progress and opens a day", async (t) => {
  const page = await open(t, ahead, { hash: "#/2026-12-30/ladder" });
  await enter(page, "cord", "card", "ward");
  await archived(page);
  await follow(page, /^2026$/);
  await follow(page, "Wednesday, December 30, 2026, 1 of 2 solved");
  await follow(page, "Next pack");
  assert.equal(await dayOf(page), "Jan 1, 2027");
  assert.equal(await page.getByRole("link", { name: "Next pack" }).count(), 0);
});

onPhoneAndLaptop("the archive opens at the puzzle's month, and Back returns to the same place", async (t) => {
  const months = [...Array(12).keys()].map((month) => [`2026-${String(month + 1).padStart(2, "0")}-10`, {}]);
  const year = exportSite({ packs: { ...Object.fromEntries(months), "2027-01-01": {} } });
  const page = await open(t, year, { hash: "#/2026-02-10" });
  await follow(page, "Archive");
  assert.ok(await inSight(page, "[href='#/2026-02-10']"));
  await page.$eval("[href='#/2026-07-10']", (link) => link.scrollIntoView({ block: "center" }));
  const place = await page.evaluate(() => scrollY);
  await follow(page, "July 10");
  await goBack(page);
  assert.ok(place > 0);
  assert.equal(await page.evaluate(() => scrollY), place);
});

once("a link survives a capital, a full stop or a tracker, and an unknown id gets a notice", async (t) => {
  const page = await open(t, ahead);
  for (const tail of ["Ladder", "ladder.", "ladder?utm_source=x", "ladder/", "ladder),%20and"]) {
    await go(page, `#/2026-12-30/${tail}`);
    assert.deepEqual([await dayOf(page), await countOf(page, ".ladder")], ["Dec 30, 2026", 1], tail);
  }
  await go(page, "#/2026-12-30/jumbo");
  assert.match(await textOf(page, ".notice"), /no puzzle called “jumbo”\.MiniLadder$/);
  await go(page, "#/../%zz");
  assert.equal(await textOf(page, ".notice h2"), "No puzzles here");
});

once("on a slow connection the old day goes at once, and a sign of loading shows", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const page = await open(t, await serve(t, ahead, (path) => path.includes("2026-12-30") && released));
  await page.getByRole("link", { name: "Previous pack" }).click();
  await page.getByText("Loading…").waitFor();
  assert.equal(await countOf(page, ".grid"), 0);
  await press(page, "s");
  await navigate(page, release);
  await goBack(page);
  assert.equal(await gridOf(page), EMPTY_MINI);
});

once("a lost file and an empty site each say so", async (t) => {
  const own = exportSite();
  rmSync(join(own.folder, "site/data/2027-01-01.js"));
  const page = await open(t, own);
  assert.equal(await textOf(page, ".notice h2"), "The puzzles did not load");
  exportSite({ flags: ["--today", "2026-01-01"], folder: own.folder });
  await reload(page);
  assert.equal(await textOf(page, ".notice h2"), "No puzzles yet");
});

once("a seed set opens at its first pack and lists all", async (t) => {
  const page = await open(t, exportSite({ packs: { "seed-2": {}, "seed-10": {} } }));
  assert.equal(await textOf(page, "#day .long"), "Pack 2");
  assert.deepEqual(await archived(page), ["seed-2", "seed-10"]);
});

once("markup in a title, a credit or a clue stays text", async (t) => {
  const text = `</title></script><script>throw 1</script><img src=x> &amp; "a" 'b' {{ 7 }}\n🙂`;
  const mini = { ...MINI, title: text, note: text, across: MINI.across.map((entry) => ({ ...entry, clue: text })) };
  const page = await open(
    t,
    exportSite({ packs: { "2027-01-01": { format: 2, title: text, author: text, puzzles: [mini] } } }),
  );
  for (const part of ["h1", ".byline bdi", ".credits b", ".note", ".current span", ".clue[aria-current=true] span"]) {
    assert.equal(await textOf(page, part), text, part);
  }
  assert.equal(await countOf(page, "img, script:not([src])"), 0);
});

once("the reader's choice of colours is kept", async (t) => {
  const page = await open(t, ahead);
  const light = await styleOf(page, "body", "background-color");
  await click(page, "Dark colours");
  await reload(page);
  assert.notEqual(await styleOf(page, "body", "background-color"), light);
});
