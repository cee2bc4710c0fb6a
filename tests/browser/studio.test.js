// The studio, from the keys and the pointer to the files.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onceInChromium } from "./harness.js";
import { click, countOf, press, textOf } from "./player.js";
import { axeFaults, lettersIn, lettersOf, openStudio, shows } from "./studios.js";

const MINI = "#/2027-01-02/mini";
const FIRST_CLUE = /clue: "(\\.|[^"])*"/;
const MARKUP = "<img src=x onerror=alert(1)> & more";
const CONTRIBUTION = `Title: Guest Grid\nAuthor: A Contributor\n\n\nCAB\nORE\nWED\n\n
A1. Taxi ~ CAB\nA4. Lode ~ ORE\nA5. Marry ~ WED\n\nD1. Moo maker ~ COW\nD2. Exist ~ ARE\nD3. Cot ~ BED\n`;

async function typeClue(page, text) {
  await press(page, "Enter");
  await page.keyboard.insertText(text);
}

onceInChromium("studio: the queue is read and approved by keyboard, and grows", async (t) => {
  const { page, run } = await openStudio(t, "");
  assert.equal(await textOf(page, "#series"), "The <b>Daily</b>");
  await shows(page, ".summary", "0 of 4 approved");
  await press(page, "n");
  for (const puzzle of ["02/mini", "02/ladder", "03/mini", "03/ladder"]) {
    await shows(page, `[aria-current][href$="${puzzle}"]`);
    await press(page, "a");
  }
  await shows(page, ".summary", "4 of 4 approved");
  run("verify", "--approved");

  await press(page, "g");
  await page.getByLabel("More days").fill("2");
  await press(page, "Enter");
  await shows(page, ".toast", "Generated 2 packs");
  await shows(page, ".summary", "4 of 8 approved");
});

onceInChromium("studio: approving a puzzle that fails is said, and weak words in a refill are marked", async (t) => {
  const { page, folder, poll } = await openStudio(t, MINI);
  const answer = await textOf(page, ".current .answer");
  const recipe = join(folder, "wordmill.yaml");
  writeFileSync(join(folder, "bans.txt"), answer);
  writeFileSync(recipe, readFileSync(recipe, "utf8").replace("require_clues", "min_score: 30, require_clues"));
  await poll();
  await shows(page, ".findings", "is banned");
  await press(page, "a");
  await shows(page, ".toast.warning", `is approved, but fails verify.${answer} is banned`);
  assert.ok(page.url().endsWith(MINI));
  await press(page, "r");
  await shows(page, ".refills .word.weak", /[34]\d/);
});

onceInChromium("studio: clues and credits are saved as text, undone and redone", async (t) => {
  const { page, read } = await openStudio(t, MINI);
  const before = read(2);
  await typeClue(page, MARKUP);
  await press(page, "Enter");
  await shows(page, "#status", "Saved");
  const after = read(2);
  assert.ok(after.includes(MARKUP));
  assert.equal(await textOf(page, ".current .text"), MARKUP);

  await press(page, "Control+z");
  await shows(page, ".toast", "Undone");
  assert.equal(read(2), before);
  await press(page, "Control+Shift+z");
  await shows(page, ".toast", "Redone");
  assert.equal(read(2), after);

  await page.locator(".bank [aria-pressed=false]").first().click();
  await shows(page, ".toast", /^Changed the clue/);
  assert.ok(!read(2).includes(MARKUP));
  await press(page, "d");
  await page.keyboard.type("<i>Title</i>\n");
  await shows(page, "h1", "<i>Title</i>");
  assert.match(read(2), /title: "<i>Title<\/i>"/);
});

onceInChromium("studio: a refill is previewed, and the one that was shown is written", async (t) => {
  const { page, read, run, folder } = await openStudio(t, MINI);
  const before = await lettersOf(page);
  const answer = await textOf(page, ".current .answer");
  await press(page, "r");
  await page.locator(".square.changed").first().waitFor();
  await press(page, "ArrowDown");
  const previewed = await lettersOf(page);
  assert.notEqual(previewed, before);
  assert.equal(lettersIn(read(2)), before);
  await press(page, "Enter");
  await shows(page, "#status", "Saved");
  assert.equal(lettersIn(read(2)), previewed);

  await press(page, "w");
  await page.keyboard.type(`${answer}\n`);
  await shows(page, ".refills .choice:focus", answer);
  await press(page, "Enter");
  await shows(page, ".current .answer", answer);
  await press(page, "b", "Enter");
  await shows(page, ".toast", `Banned ${answer}`);
  assert.equal(readFileSync(join(folder, "bans.txt"), "utf8"), `${answer}\n`);
  run("verify");
  await press(page, "u");
  await shows(page, ".current .answer", answer);
  assert.ok(!existsSync(join(folder, "bans.txt")));

  await page.locator(".square").first().dragTo(page.locator(".square").nth(13));
  await shows(page, ".panel h2", /\d entries/);
  const region = (await textOf(page, ".panel > header p")).split(", ");
  await press(page, "r");
  await page.locator(".refills .choice:focus").press("Enter");
  await shows(page, ".toast", /^Refilled/);
  assert.deepEqual(
    region.filter((old) => read(2).includes(`"${old}"`)),
    [],
  );
});

onceInChromium("studio: a finger previews a refill and then takes it, and a refusal says what to try", async (t) => {
  const { page, read } = await openStudio(t, MINI, { screen: "820x1180", hasTouch: true, isMobile: true });
  const before = read(2);
  // Enough words start with Q to fit under a top row of them.
  await page.locator(".entries section").first().locator(".answer").last().tap();
  const answer = await textOf(page, ".current .answer");
  await page.getByLabel("Your own word").fill(answer.replace(/\w/g, "Q"));
  await press(page, "Enter");
  await shows(page, ".refills .message", /^Cannot refill \d+-Across.*Try a word that keeps more/);
  await page.getByLabel("Your own word").fill("");
  await press(page, "Enter");

  const second = page.locator(".refills .choice").nth(1);
  await second.tap();
  await second.getByText("Tap again").waitFor();
  await shows(page, ".legend", "Would change");
  const previewed = await lettersOf(page);
  assert.equal(read(2), before);
  await second.tap();
  await shows(page, "#status", "Saved");
  assert.equal(lettersIn(read(2)), previewed);
});

onceInChromium("studio: neither edit is lost when the file changes, or the server stops", async (t) => {
  const { page, read, edit, poll, stop, restart } = await openStudio(t, MINI);
  await typeClue(page, "Mine");
  edit(2, FIRST_CLUE, 'clue: "Theirs"');
  await press(page, "Enter");
  await shows(page, ".toast", "changed elsewhere");
  await shows(page, ".rival", "Theirs");
  assert.match(read(2), /"Theirs"/);

  await page.locator("textarea:focus").waitFor();
  edit(2, /^/, "# A remark\n");
  edit(2, "Theirs", "Theirs again");
  await poll();
  await shows(page, ".rival", "Theirs again");
  await page.keyboard.type(" too");

  await stop();
  await press(page, "Enter");
  await shows(page, "#banner", "The studio has stopped");
  await shows(page, "#status", "Not saved");
  await page.locator("textarea:focus").waitFor();
  await shows(page, ".toast", "not running");
  await restart();
  // Questions wait, so that no warning of the new server's takes the message's place.
  await page.route("**/api/ask", () => {});
  await poll();
  await page.locator(".toast").waitFor({ state: "detached" });
  await page.unroute("**/api/ask");
  page.on("dialog", (leaving) => leaving.accept());
  await page.reload();
  await page.locator("textarea").press("Enter");
  await shows(page, ".current .text", "Mine too");
  assert.match(read(2), /^# A remark\n.*"Mine too"/s);
});

onceInChromium("studio: a published puzzle asks first, and a damaged pack is named", async (t) => {
  const { page, read, edit, poll } = await openStudio(t, "#/2027-01-01/mini");
  const before = read(1);
  await press(page, "Shift+R");
  await shows(page, "dialog", "is published");
  await click(page, "Cancel");
  assert.equal(read(1), before);
  await page.locator("dialog").waitFor({ state: "detached" });
  await press(page, "Shift+R");
  await page.locator("dialog .strong").click();
  await shows(page, ".toast", "Rerolled");
  assert.notEqual(lettersIn(read(1)), lettersIn(before));

  await press(page, "q");
  edit(2, "puzzles:", "<<<<<<< HEAD\npuzzles:");
  await poll();
  await shows(page, ".damage", "2027-01-02.yaml");
  assert.equal(await countOf(page, ".card"), 4);
});

onceInChromium("studio: a ladder gets another solution and caption, and is played and printed", async (t) => {
  const { page, read } = await openStudio(t, "#/2027-01-02/ladder");
  const other = page.locator(".solutions [aria-pressed=false][aria-disabled=false]").first();
  const rungs = (await other.getAttribute("data-key")).split(",");
  await other.click();
  await shows(page, "#status", "Saved");
  assert.match(read(2), new RegExp(rungs.join("\\W+")));
  await page.getByLabel("Caption").fill("A new caption");
  await press(page, "Enter");
  await shows(page, "h1", "A new caption");

  await press(page, "Escape", "p");
  for (const side of ["Puzzle", "Solution"]) {
    const sheet = page.getByAltText(side);
    await sheet.evaluate((image) => image.decode());
    assert.ok(decodeURIComponent(await sheet.getAttribute("src")).includes("January 2, 2027"), side);
  }
  await press(page, "Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await press(page, "t");
  const player = page.frameLocator("iframe");
  await player.locator(".field:focus").waitFor({ state: "attached" });
  await page.keyboard.type(`${rungs[1]}\n`);
  await shows(player, ".made", rungs[1]);
});

onceInChromium("studio: a day gets a theme of the editor's own, and then a contributor's file", async (t) => {
  const { page, read } = await openStudio(t, `${MINI}/new`);
  await page.getByLabel("Answer 1").fill("heart");
  await page.getByLabel("Clue 1").fill("Valentine shape");
  await click(page, "Make the crossword");
  await shows(page, ".entry.theme", "Valentine shape");

  await press(page, "i");
  assert.equal(await page.getByLabel("Clue 1").inputValue(), "Valentine shape");
  await click(page, "Clear");
  assert.equal(await page.getByLabel("Clue 1").inputValue(), "");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "guest.xd"));
    return transfer;
  }, CONTRIBUTION);
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  await shows(page, "dialog .losses", "Valentine shape");
  await click(page, "Replace it");
  await shows(page, "h1", "Guest Grid");
  assert.equal(lettersIn(read(2)), "CABOREWED");
});

onceInChromium("studio: every screen passes axe, and fits a tablet", async (t) => {
  const { page } = await openStudio(t, "", { screen: "820x1180" });
  await page.clock.resume();
  const screens = {
    "#/": ".card",
    [MINI]: ".refills .choice",
    [`${MINI}/new`]: ".drop",
    "#/2027-01-02/ladder": ".tile",
  };
  for (const [hash, part] of Object.entries(screens)) {
    await page.evaluate((hash) => void (location.hash = hash), hash);
    await shows(page, part);
    assert.ok(await page.$eval("main", (main) => main.scrollWidth <= main.clientWidth), hash);
    assert.deepEqual(await axeFaults(page), [], hash);
  }
});
