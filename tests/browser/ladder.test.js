import assert from "node:assert/strict";
import { onEveryScreen, onPhoneAndLaptop, once, open, reload } from "./harness.js";
import { WORDS, ladder } from "./packs.js";
import { click, countOf, draftOf, enter, inSight, labelOf, press, rungsOf, textOf } from "./player.js";
import { exportSite, siteOf } from "./sites.js";

const site = exportSite();
const hash = "#/2027-01-01/ladder";

async function hint(page) {
  await click(page, "Hint");
  return textOf(page, ".verdict");
}

onEveryScreen(
  "a ladder is solved through its printed solution, and a reload keeps its rungs and letters",
  async (t) => {
    const page = await open(t, site, { hash });
    await enter(page, "cord");
    await page.keyboard.type("ca");
    await reload(page);
    assert.deepEqual([await rungsOf(page), await draftOf(page)], ["COLD CORD WARM", "CA"]);
    await click(page, "Undo");
    assert.deepEqual([await rungsOf(page), await draftOf(page)], ["COLD CORD WARM", ""]);
    await click(page, "Undo");
    assert.equal(await rungsOf(page), "COLD WARM");
    await enter(page, "cord", "card", "ward");
    assert.equal(await textOf(page, ".effort"), "4 steps, at par, with no hints.");
    await reload(page);
    assert.equal(await rungsOf(page), "COLD CORD CARD WARD WARM");
    assert.ok(await inSight(page, ".ending"));
  },
);

once("any listed word is accepted, and the end shows par and the solution", async (t) => {
  const page = await open(t, site, { hash });
  await enter(page, "bold", "wold", "word", "worm");
  assert.match(await textOf(page, ".effort"), /^5 steps, 1 over par/);
  assert.equal(await textOf(page, ".outcome .solution"), "COLDCORDCARDWARDWARM");
});

once("an illegal move is explained, and the next word replaces it", async (t) => {
  const page = await open(t, site, { hash });
  await enter(page, "bold");
  const refusals = {
    bolted: "Each word has 4 letters.",
    bold: "Change one letter of BOLD.",
    word: "WORD changes 2 letters of BOLD. Change only one.",
    zold: "ZOLD is not in the word list.",
    cold: "COLD is already in your ladder.",
    bol: "Each word has 4 letters.",
  };
  for (const [word, reason] of Object.entries(refusals)) {
    await enter(page, word);
    assert.equal(await textOf(page, ".verdict"), reason, word);
  }
  await enter(page, "t");
  assert.equal(await rungsOf(page), "COLD BOLD BOLT WARM");
});

once("Enter plays the typed word after Help or Give up was closed", async (t) => {
  const page = await open(t, site, { hash });
  for (const [word, ...buttons] of [
    ["cord", "How to play", "Got it"],
    ["card", "Give up", "Cancel"],
  ]) {
    await page.keyboard.type(word);
    await click(page, ...buttons);
    await press(page, "Enter");
  }
  assert.equal(await rungsOf(page), "COLD CORD CARD WARM");
});

once("each distinct hint counts once, with a word typed and across a reload", async (t) => {
  const page = await open(t, site, { hash });
  await page.keyboard.type("cord");
  assert.equal(await hint(page), "Change letter 3, the L of COLD.");
  await reload(page);
  assert.equal(await textOf(page, ".verdict"), "Change letter 3, the L of COLD.");
  for (let count = 0; count < 4; count += 1) assert.equal(await hint(page), "Try CORD.");
  await enter(page, "", "card", "ward");
  assert.match(await textOf(page, "dialog[open]"), /^Solved with help.*with 2 hints/);
});

once("a hint gives no rare or banned word, and advises undoing when there is no other", async (t) => {
  const files = { "words.txt": `${WORDS}BORD\nBOLE\nCOLE\nCORE\nWORE\n`, "bans.txt": "BORD\n" };
  const page = await open(t, exportSite({ files }), { hash });
  await enter(page, "bold");
  assert.equal(await hint(page), "The best way is back through COLD. Try Undo.");
  await enter(page, "wold");
  assert.deepEqual([await hint(page), await hint(page)], ["Change letter 3, the L of WOLD.", "Try WORD."]);
});

onPhoneAndLaptop("giving up is recorded and drawn as that, with the two ends still apart", async (t) => {
  const page = await open(t, site, { hash });
  await click(page, "Give up", "Show it");
  await reload(page);
  assert.equal(await labelOf(page, ".timer"), "Given up");
  assert.equal(await labelOf(page, ".tabs [aria-current=page]"), "Ladder, given up");
  assert.equal(await countOf(page, ".rung.empty"), 3);
  assert.ok(await inSight(page, ".outcome .solution"));
});

once("a Greek ladder is solved with the page's keys", async (t) => {
  const greek = siteOf([ladder("ΜΕΡΑ", "ΠΕΡΑ", "ΠΥΡΑ")], { files: { "words.txt": "μερα\nπερα\nπυρα\n" } });
  const page = await open(t, greek, { screen: "320x568" });
  await click(page, ..."ΠΕΡΑ", "Enter");
  assert.equal(await rungsOf(page), "ΜΕΡΑ ΠΕΡΑ ΠΥΡΑ");
});
