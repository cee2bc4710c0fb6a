// What a reader does on a page, and what they see there.

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses buttons by their names. */
export async function click(page, ...names) {
  for (const name of names) {
    const within = (await page.locator("dialog[open]").count()) > 0 ? page.locator("dialog[open]") : page;
    await within.getByRole("button", { name, exact: true }).click();
  }
}

/** Types each word, and presses Enter. */
export async function enter(page, ...words) {
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
}

export function clickSquare(page, cell) {
  return page.locator(".square").nth(cell).click();
}

/** Chooses a clue from the lists, which a phone must first be asked for. */
export async function chooseClue(page, name) {
  if (await page.locator(".tool.list").isVisible()) await click(page, "Clue list");
  await click(page, name);
}

export async function changeSetting(page, label) {
  await click(page, "More", "Settings");
  await page.getByLabel(label).click();
  await click(page, "Done");
}

export function startOver(page) {
  return click(page, "More", "Start over", "Start over");
}

export async function textOf(page, selector) {
  return (await page.locator(selector).textContent()).trim();
}

export function labelOf(page, selector) {
  return page.locator(selector).getAttribute("aria-label");
}

export function countOf(page, selector) {
  return page.locator(selector).count();
}

export function styleOf(page, selector, property) {
  return page.$eval(selector, (part, name) => getComputedStyle(part).getPropertyValue(name), property);
}

/** The grid as it is drawn: rows with `/` between them, `#` for a block and `.` for a blank. */
export function gridOf(page) {
  return page.$$eval(".grid [role=row]", (rows) => {
    const shown = (square) => (square.matches(".block") ? "#" : square.lastChild.textContent || ".");
    return rows.map((row) => [...row.children].map(shown).join("")).join("/");
  });
}

/** The cells whose squares match a selector. */
export function cellsOf(page, selector) {
  return page.$$eval(
    ".square",
    (squares, wanted) => [...squares.keys()].filter((cell) => squares[cell].matches(wanted)),
    selector,
  );
}

/** The current clue's number and the cursor's cell, such as `5A 6`. */
export async function cursorOf(page) {
  return `${await textOf(page, ".current b")} ${await cellsOf(page, ".cursor")}`;
}

export async function rungsOf(page) {
  return (await page.locator(":is(.given, .made) .tiles").allTextContents()).join(" ");
}

export function draftOf(page) {
  return textOf(page, ".draft .tiles");
}

/** Whether the whole of a part is on the screen, and within everything that scrolls or clips it. */
export function inSight(page, selector) {
  return page.$eval(selector, (part) => {
    const box = part.getBoundingClientRect();
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let outer = part.parentElement; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY !== "visible") frames.push(outer.getBoundingClientRect());
    }
    const holds = ({ left, right, top, bottom }) =>
      Math.min(box.left - left, right - box.right, box.top - top, bottom - box.bottom) > -1;
    return box.height > 0 && frames.every(holds);
  });
}

/** The figures of a result, or of the first puzzle in Statistics, by their names. */
export function statisticsOf(page) {
  return page.$eval("dialog[open] .statistics", (list) =>
    Object.fromEntries([...list.children].map((item) => [item.firstChild.textContent, item.lastChild.textContent])),
  );
}
