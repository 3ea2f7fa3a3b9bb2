// One first visit to a site: a slow load, the title screen, an untouched game, and a played one.
import { setTimeout as sleep } from "node:timers/promises";
import { serveGzipped } from "./server.js";

/** @import { Browser, CDPSession, Page } from "@playwright/test" */

/**
 * @typedef {object} Site
 * @property {string} name
 * @property {string} folder
 * @property {string} [startKey] A site with none has no title screen.
 * @property {boolean} [isStill] It has no game, so nothing is expected to move.
 */

/**
 * The last three are main-thread ms per second.
 * @typedef {object} Figures
 * @property {number} gzipKB
 * @property {number} [firstPaintMs]
 * @property {number} loadedMs
 * @property {number} [title]
 * @property {number} untouched
 * @property {number} played
 */

/** @typedef {{ figures: Figures, warnings: string[] }} Visit */

/** Its speeds are in bytes a second. */
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PROCESSOR_SLOWDOWN = 4;
/** For the work of starting up to finish, so that it is not counted against the title screen. */
const SETTLING_MS = 1000;
/** Some games count down before the first piece. */
const COUNTDOWN_MS = 3000;
const SPELL_MS = 5000;
/** They leave the piece where it was and never drop it, so that no game ends early. */
const KEYS = ["ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowUp"];
const KEY_EVERY_MS = 100;
/** A game that reads its keys once a frame sees this, and none starts to repeat. */
const KEY_HELD_MS = 40;

/**
 * @param {Browser} browser
 * @param {Site} site
 * @returns {Promise<Visit>}
 */
export async function visit(browser, site) {
  // A service worker would download, in the background, files that play does not wait for.
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  const server = await serveGzipped(site.folder);
  try {
    await context.route((address) => address.origin !== server.origin, (route) => route.abort());
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    /** @type {string[]} */
    const warnings = [];
    page.on("pageerror", (error) => warnings.push(`it threw an error: ${error.message}`));

    const times = await loadSlowly(page, devtools, server.origin);
    const gzipKB = server.bytesSent() / 1000;

    // The thread's own clock stops while other programs have the processor.
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    let title;
    if (site.startKey) {
      title = await mainThreadTime(devtools, () => sleep(SPELL_MS));
      await page.keyboard.press(site.startKey, { delay: KEY_HELD_MS });
    }
    await sleep(COUNTDOWN_MS);
    const untouched = await mainThreadTime(devtools, () => sleep(SPELL_MS));
    const played = await mainThreadTime(devtools, async () => {
      if (!(await pressKeys(page))) warnings.push("the keys fell behind ten a second, so Played reads low");
    });
    if (!site.isStill && !(await isMoving(page))) warnings.push("nothing moves, so no game was measured: check the start key");
    return { figures: { gzipKB, ...times, title, untouched, played }, warnings };
  } finally {
    server.close();
    await context.close();
  }
}

/**
 * A page is loaded at its load event, or at the last byte of its own files if that is later.
 * @param {Page} page
 * @param {CDPSession} devtools
 * @param {string} origin
 */
async function loadSlowly(page, devtools, origin) {
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: PROCESSOR_SLOWDOWN });
  await page.goto(origin, { waitUntil: "networkidle" });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await sleep(SETTLING_MS);
  return page.evaluate(() => {
    const downloads = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const own = downloads.filter(({ name }) => new URL(name).origin === location.origin);
    return {
      firstPaintMs: performance.getEntriesByName("first-contentful-paint").at(0)?.startTime,
      loadedMs: Math.max(...own.map(({ startTime, duration }) => startTime + duration)),
    };
  });
}

/**
 * In ms per second.
 * @param {CDPSession} devtools
 * @param {() => Promise<void>} activity
 */
async function mainThreadTime(devtools, activity) {
  const readClocks = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  const before = await readClocks();
  await activity();
  const after = await readClocks();
  const busySeconds = after.TaskDuration - before.TaskDuration;
  return (1000 * busySeconds) / (after.Timestamp - before.Timestamp);
}

/**
 * Each key has its own time, so that a slow page gets as many as a quick one.
 * @param {Page} page
 * @returns {Promise<boolean>} Whether they kept to time.
 */
async function pressKeys(page) {
  const start = performance.now();
  for (let count = 1; count * KEY_EVERY_MS <= SPELL_MS; count++) {
    await page.keyboard.press(KEYS[(count - 1) % KEYS.length], { delay: KEY_HELD_MS });
    const next = start + count * KEY_EVERY_MS;
    await sleep(Math.max(0, next - performance.now()));
  }
  return performance.now() - start < SPELL_MS * 1.05;
}

/**
 * Even the slowest game moves its piece within three seconds.
 * @param {Page} page
 */
async function isMoving(page) {
  const first = await page.screenshot();
  for (let look = 0; look < 6; look++) {
    await sleep(500);
    if (!first.equals(await page.screenshot())) return true;
  }
  return false;
}
