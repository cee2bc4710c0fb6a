// The review page, as the person to whom it is sent sees it.
import assert from "node:assert/strict";
import { onceInChromium } from "./harness.js";
import { axeFaults, openReview } from "./studios.js";

onceInChromium("review: on a phone, a weak entry's link leads to its commands, and axe passes", async (t) => {
  const { page, weak } = await openReview(t, { screen: "320x568", acceptDownloads: false });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await page.locator(`.weakest [href$="03.mini.${weak}"]`).click();
  const commands = page.locator("details:has(:target) .command");
  assert.deepEqual(await commands.allTextContents(), [
    `wordmill refill 2027-01-03 mini ${weak} --today 2027-01-01`,
    `wordmill ban ${weak} --repair --today 2027-01-01`,
  ]);
  const { y, height } = await commands.last().boundingBox();
  assert.ok(y > 0 && y + height < 568, `the command is at ${y}`);

  await page.clock.resume();
  assert.deepEqual(await axeFaults(page), []);
});
