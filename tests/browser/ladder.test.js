import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, click, enter, exportSite, open, press, reload, rungsOf, textOf } from "./harness.js";
import { ladder } from "./packs.js";

const site = exportSite();
const hash = "#/2027-01-01/ladder";

test("a ladder is solved by keyboard through its printed solution, and a reload keeps it", async (t) => {
  const page = await open(t, site, { hash });
  await enter(page, "cord");
  await reload(page);
  assert.equal(await rungsOf(page), "COLD CORD WARM");
  await enter(page, "card", "ward");
  await reload(page);
  assert.equal(await rungsOf(page), "COLD CORD CARD WARD WARM");
  assert.equal(await textOf(page, ".outcome h3"), "Solved at par!");
});

test("any listed word is accepted, and the end shows par and the solution", async (t) => {
  const page = await open(t, site, { hash });
  await enter(page, "bold", "wold", "word", "worm");
  assert.equal(await textOf(page, ".outcome h3"), "Solved, 1 over par");
  assert.match(await textOf(page, ".outcome p"), /^5 steps .* Par is 4/);
  assert.equal(await textOf(page, ".solution"), "COLDCORDCARDWARDWARM");
});

test("an illegal move is explained, and undo takes back a legal one", async (t) => {
  const page = await open(t, site, { hash });
  await enter(page, "bold");
  const refusals = {
    bol: "Each word has 4 letters.",
    bold: "Change one letter of BOLD.",
    word: "WORD changes 2 letters of BOLD. Change only one.",
    zold: "ZOLD is not in the word list.",
    cold: "COLD is already in your ladder.",
  };
  for (const [word, reason] of Object.entries(refusals)) {
    await enter(page, word);
    assert.equal(await textOf(page, ".verdict"), reason);
    await press(page, ...Array(4).fill("Backspace"));
  }
  assert.equal(await rungsOf(page), "COLD BOLD WARM");
  await click(page, "Undo");
  assert.equal(await rungsOf(page), "COLD WARM");
});

test("hints lead on from where the player stands, by familiar words", async (t) => {
  const page = await open(t, site, { hash });
  const hint = async () => {
    await click(page, "Hint");
    return textOf(page, ".verdict");
  };
  assert.deepEqual([await hint(), await hint()], ["Change letter 3, the L of COLD.", "Try CORD."]);
  await press(page, "Enter");
  await click(page, "Undo");
  await enter(page, "bold");
  assert.equal(await hint(), "Change letter 1, the B of BOLD.");
  await enter(page, "bolt");
  assert.match(await hint(), /back through BOLD/);
  await click(page, "Give up");
  await click(page, "Show it");
  assert.equal(await textOf(page, ".solution"), "COLDCORDCARDWARDWARM");
});

test("a Greek ladder is solved by tapping on a phone", async (t) => {
  const packs = { "2027-01-01": { puzzles: [ladder("ΜΕΡΑ", "ΠΕΡΑ", "ΠΥΡΑ")] } };
  const page = await open(t, exportSite({ packs, words: "μερα\nπερα\nπυρα\n" }), PHONE);
  for (const name of [..."ΠΕΡΑ", "Enter"]) await page.getByRole("button", { name, exact: true }).tap();
  assert.equal(await rungsOf(page), "ΜΕΡΑ ΠΕΡΑ ΠΥΡΑ");
});
