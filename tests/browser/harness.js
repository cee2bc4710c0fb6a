// Opens sites in a browser. Every test fails on a script error, a policy violation or a request that
// leaves the site's folder.
//
// $BROWSER is `chromium` or `firefox`. A plain `test` runs in both, on the laptop's screen.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium, firefox } from "playwright-core";

export const IN_FIREFOX = process.env.BROWSER === "firefox";
export const LAPTOP = "1366x625";
export const PHONE = "390x664";
export const SCREENS = ["320x568", "568x320", PHONE, LAPTOP];
/** Every key and click is slow to drive, so only a thorough run repeats all that it can. */
const THOROUGH = Boolean(process.env.THOROUGH);

/** The screen of each running test that was given one. */
const givenScreens = new WeakMap();

/** Runs a test on each of these screens. Its body gets the screen too. */
export function onScreens(screens, name, body) {
  for (const screen of screens) {
    test(`${name}, at ${screen}`, (t) => {
      givenScreens.set(t, screen);
      return body(t, screen);
    });
  }
}

/** A test that depends on the layout. Firefox runs it on the laptop. */
export function onEveryScreen(name, body) {
  onScreens(IN_FIREFOX && !THOROUGH ? [LAPTOP] : SCREENS, name, body);
}

/** A test that a finger and a mouse must both pass. Chromium runs it on a phone, and Firefox on the laptop. */
export function onPhoneAndLaptop(name, body) {
  onScreens(THOROUGH ? SCREENS : [IN_FIREFOX ? LAPTOP : PHONE], name, body);
}

/** A test of the site's own logic, which Chromium runs. */
export function once(name, body) {
  if (!IN_FIREFOX || THOROUGH) test(name, body);
}

/** For what Playwright can do only in Chromium: input methods, colour schemes, print and the clipboard. */
export function onceInChromium(name, body) {
  if (!IN_FIREFOX) once(name, body);
}

/** The option for a test that leaves more behind than its storage. */
export const OWN_PROFILE = { storageState: undefined };

const browsers = new Map();
after(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

function launch(touch) {
  if (!IN_FIREFOX) return chromium.launch({ executablePath: process.env.CHROMIUM });
  const coarse = { "ui.primaryPointerCapabilities": 1, "ui.allPointerCapabilities": 1 };
  const firefoxUserPrefs = {
    "fission.autostart": false,
    // A stock Firefox calls its maker's servers. The tests need no name, as they serve on 127.0.0.1.
    "network.dns.disabled": true,
    "dom.ipc.processCount": 1,
    ...(touch && coarse),
  };
  // This channel drives a stock Firefox, by WebDriver BiDi.
  return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX, firefoxUserPrefs });
}

/** Firefox has a touch screen only by a preference of the whole browser. */
async function browserFor(touch) {
  const key = IN_FIREFOX && touch;
  if (!browsers.has(key)) browsers.set(key, await launch(touch));
  return browsers.get(key);
}

export function isTouch(screen) {
  return viewportOf(screen).width < 700;
}

export function viewportOf(screen) {
  const [width, height] = screen.split("x").map(Number);
  return { width, height };
}

/** A page in a new profile, whose clock stands still until a test moves it. */
async function newProfile(screen, options) {
  const viewport = viewportOf(screen);
  const touch = isTouch(screen);
  const browser = await browserFor(touch);
  const context = await browser.newContext({ viewport, hasTouch: touch, isMobile: touch && !IN_FIREFOX, ...options });
  const seen = { faults: [], requests: [] };
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 20_000));
  context.on("weberror", (error) => seen.faults.push(error.error().stack));
  context.on(
    "console",
    (message) => /Content.Security.Policy/.test(message.text()) && seen.faults.push(message.text()),
  );
  context.on("request", (request) => seen.requests.push(request.url()));
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(3_600_000);
  return { page: await context.newPage(), seen };
}

/** A new profile takes longer than most tests do, so the tests of one screen share one, and empty it. */
const sharedProfiles = new Map();

async function profileFor(t, screen, options) {
  if (Object.keys(options).length > 0) {
    const own = await newProfile(screen, options);
    t.after(() => own.page.context().close());
    return own;
  }
  if (!sharedProfiles.has(screen)) sharedProfiles.set(screen, await newProfile(screen, {}));
  const shared = sharedProfiles.get(screen);
  t.after(async () => {
    await shared.page.evaluate(() => localStorage.clear());
    await shared.page.goto("about:blank");
  });
  return shared;
}

/** Any other option is Playwright's, and gets the test a profile of its own. */
export async function blankPage(t, site, { screen, now = "2027-01-01T00:00Z", ...options } = {}) {
  const { page, seen } = await profileFor(t, screen ?? givenScreens.get(t) ?? LAPTOP, options);
  const folder = new URL(".", site.url).href;
  const isOutside = (url) => !url.startsWith(folder) && !/^(data|about):/.test(url);
  t.after(() => assert.deepEqual([...seen.faults.splice(0), ...seen.requests.splice(0).filter(isOutside)], []));
  await page.clock.setSystemTime(new Date(now));
  return page;
}

/** `saved` has records for the browser's storage, by their keys. */
export async function open(t, site, { hash = "", saved, ...options } = {}) {
  const page = await blankPage(t, site, options);
  await page.goto(site.url + hash);
  await ready(page);
  if (saved) {
    await page.evaluate(
      (records) => records.forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
      Object.entries(saved),
    );
    await reload(page);
  }
  return page;
}

export function ready(page) {
  return page.locator("main > :is(section, .archive, .notice)").waitFor({ state: "attached" });
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Does what changes the address, and waits for the new view. */
export async function navigate(page, action) {
  await page.$eval("main", (main) => main.firstElementChild.classList.add("old"));
  await action();
  await page.locator("main > .old").waitFor({ state: "detached" });
  await ready(page);
}

export function go(page, hash) {
  return navigate(page, () => page.evaluate((hash) => void (location.hash = hash), hash));
}

export function goBack(page) {
  return navigate(page, () => page.evaluate(() => history.back()));
}

export function follow(page, name) {
  return navigate(page, () => page.getByRole("link", { name }).click());
}
