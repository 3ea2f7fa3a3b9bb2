// What every browser test uses: the built site on loopback, and a player to work it.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test as base, expect } from "@playwright/test";

/** @import { AddressInfo } from "node:net" */
/** @import { CDPSession, Fixtures, Page, PlaywrightTestArgs } from "@playwright/test" */

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".json": "application/json", ".png": "image/png" };
const SUB_PATH = "/some/sub-path/";

export { expect };

export const BINARY = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/fourfall`;

/**
 * What a row's name begins with. The offer of a first lesson is not the door that it begins like.
 * @param {string} name
 */
export const beginning = (name) => new RegExp(`^${name === "Learn" ? "Learn(?! to play)" : name}`);

/** Serves whichever folder `served.folder` names at the time. */
export async function serve(folder = "dist/site") {
  const served = { folder };
  const server = createServer(async ({ url = "" }, response) => {
    const name = url.slice(SUB_PATH.length) || "index.html";
    const body = url.startsWith(SUB_PATH) && (await readFile(join(served.folder, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(body || "");
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1").once("listening", ready));
  const close = () => server.close().closeAllConnections();
  const { port } = /** @type {AddressInfo} */ (server.address());
  return Object.assign(served, { address: `http://127.0.0.1:${port}${SUB_PATH}`, close });
}

/** @type {Fixtures<{ game: ReturnType<typeof gameIn> }, { site: string }, PlaywrightTestArgs>} */
const fixtures = {
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads its needs from this pattern.
    async ({}, use) => {
      const { address, close } = await serve();
      await use(address);
      close();
    },
    { scope: "worker" },
  ],

  // Any test that uses this fails if the page logs an error or a warning.
  game: async ({ page, site }, use) => {
    /** @type {string[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      // A static site has no server behind it, and the browser logs the page's finding that out.
      const soughtAServer = /\/(socket\b|api\/)/.test(message.text() + message.location().url) && message.text().includes("404");
      if (["error", "warning"].includes(message.type()) && !soughtAServer) errors.push(message.text());
    });
    await use(gameIn(page, site));
    expect(errors.filter((error) => !error.includes("blocked by Playwright"))).toEqual([]);
  },
};

export const test = base.extend(fixtures);

/**
 * @param {Page} page
 * @param {string} site
 */
export function gameIn(page, site) {
  const state = () => page.evaluate(() => window.fourfall.state());
  const ready = () => page.waitForFunction(() => window.fourfall);
  /** @param {string} name */
  const button = (name) => page.getByRole("button", { name: beginning(name) }).first();
  const seesTheResult = () => page.locator("#app:is(.over, .standings):not(.ending)").waitFor();
  /** @type {CDPSession | undefined} */
  let touchscreen;
  return {
    state,
    open: (address = "") => page.goto(site + address).then(ready),
    reload: () => page.reload().then(ready),
    /** @param {unknown} setup */
    start: (setup) => page.evaluate((wanted) => window.fourfall.start(wanted), setup),
    replay: () => page.evaluate(() => window.fourfall.replay()),
    /** The keys of the finished games, from the archive. */
    records: () => page.evaluate(archivedRecords),
    column: async () => (await state()).piece.cells[0][0],
    /** @param {Record<string, unknown>} wanted */
    async reaches(wanted, polling = {}) {
      await expect.poll(state, { intervals: [20], ...polling }).toMatchObject(wanted);
      if (wanted.screen === "over" || wanted.screen === "standings") await seesTheResult();
    },
    button,
    /**
     * Presses each of the rows named, such as "Solo > Dig". It uses Enter, since a quick click where the last one was is dropped.
     * @param {string} names
     */
    async go(names) {
      for (const name of names.split(" > ")) await button(name).press("Enter");
    },
    /** @param {string} codes */
    async keys(codes) {
      for (const code of codes.split(" ")) await page.keyboard.press(code);
    },
    async lose() {
      while ((await state()).screen !== "over") await page.keyboard.press("Space");
      await seesTheResult();
    },
    /** @param {string} word */
    async middleOf(word) {
      const box = await page.locator(`[data-button="${word}"]`).boundingBox();
      if (!box) throw new Error(`the ${word} button is not shown`);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    /**
     * Sends a real touch event. `at` is its time, in ms since 1970.
     * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
     * @param {{ x: number, y: number }[]} touchPoints
     */
    async touch(type, touchPoints, at = Date.now()) {
      touchscreen ??= await page.context().newCDPSession(page);
      await touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: at / 1000 });
    },
  };
}

/** For a page to run. It waits for the games that are on their way to the archive. */
export async function archivedRecords() {
  /** @param {[string, string]} item */
  const isOnItsWay = ([key, text]) => key.includes(":record-") || text.includes('"Recorded"');
  while (Object.entries(localStorage).some(isOnItsWay)) await new Promise((later) => setTimeout(later, 20));
  /** @param {IDBRequest} request */
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await result(indexedDB.open("fourfall"));
  /** @type {string[]} */
  const keys = await result(database.transaction("items").objectStore("items").getAllKeys());
  database.close();
  return keys.filter((key) => key.startsWith("record-"));
}
