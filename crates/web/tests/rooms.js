// What the tests of rooms use: a real server for each, and people with browsers of their own.
import { startServer } from "./server.js";
import { test as base, expect, gameIn } from "./site.js";

/** @import { Browser, Fixtures, Page, PlaywrightTestArgs, PlaywrightWorkerArgs } from "@playwright/test" */

/** A countdown is three seconds, and the machine may be busy. */
const PATIENT = { timeout: 30_000 };

export { expect };

/**
 * @typedef {object} Rooms
 * @property {Awaited<ReturnType<typeof startServer>>} server
 * @property {(site: string, other?: Browser) => Promise<ReturnType<typeof playerIn>>} visitor
 */

/** @type {Fixtures<Rooms, {}, PlaywrightTestArgs, PlaywrightWorkerArgs>} */
const fixtures = {
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads its needs from this pattern.
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },

  // The test fails if anyone's page logs an error, except that a connection has failed.
  visitor: async ({ browser }, use) => {
    /** @type {Page[]} */
    const pages = [];
    /** @type {string[]} */
    const errors = [];
    await use(async (site, other = browser) => {
      const page = await (await other.newContext()).newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      pages.push(page);
      return playerIn(page, site);
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(errors.filter((error) => !/^(WebSocket connection|Failed to (load resource|fetch))/.test(error))).toEqual([]);
  },
};

export const test = base.extend(fixtures);

/**
 * @param {Page} page
 * @param {string} site
 */
export function playerIn(page, site) {
  const game = gameIn(page, site);
  const members = page.locator(".room .person");
  /** @param {Record<string, unknown>} wanted */
  const reaches = (wanted) => game.reaches(wanted, { ...PATIENT, intervals: [50] });
  let sent = 0;
  page.on("websocket", (socket) => socket.on("framesent", () => sent++));
  return {
    ...game,
    page,
    members,
    reaches,
    status: page.locator(".status"),
    /** Gives its link. */
    async makeRoom() {
      await game.open();
      await game.go("Online > Make a room");
      return page.locator(".invitation .value").innerText();
    },
    /** @param {string} link Only its `#room=` counts. */
    async join(link) {
      await game.open(new URL(link).hash);
      await expect(page.locator("#app:is(.room, .battle)")).toBeVisible(PATIENT);
    },
    /** @param {number} count */
    async addBots(count) {
      const before = await members.count();
      for (let bot = 0; bot < count; bot++) await game.go("Add a bot");
      await expect(members).toHaveCount(before + count, PATIENT);
    },
    /** Waits for the end of the countdown. */
    async isPlaying() {
      await expect(page.locator(".battle.live")).toBeVisible(PATIENT);
      await expect.poll(async () => (await game.state()).time, PATIENT).toBeGreaterThan(0);
    },
    /** Waits until the page has sent so many more messages. @param {number} count */
    async sends(count) {
      const wanted = sent + count;
      await expect.poll(() => sent, PATIENT).toBeGreaterThanOrEqual(wanted);
    },
    async topOut() {
      while ((await game.state()).status === "playing") await game.keys("Space");
    },
  };
}
