// Where the server is: on a home network, on another site, nowhere, or gone.
import { pathToFileURL } from "node:url";
import { expect, test } from "./rooms.js";
import { startServer } from "./server.js";
import { serve } from "./site.js";

/** What `cargo xtask dist --server` makes of the site, and the server that it names. */
const [COPY, NAMED] = ["target/site-with-server", "http://play.test"];

/** In it, that name means a port on loopback. A browser does not count such a page as secure. */
const browserThatFinds = (server, playwright, launchOptions) =>
  playwright.chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, "--no-proxy-server", `--host-resolver-rules=MAP play.test 127.0.0.1:${server.port}`],
  });

async function beatenByTerminal(host, link, server) {
  const terminal = server.join(link, 1);
  await expect(host.members).toHaveCount(2, { timeout: 20_000 });
  await host.go("Start");
  await host.isPlaying();
  await host.topOut();
  await host.reaches({ screen: "standings" });
  expect([await terminal.next(), await terminal.next(), await terminal.next()].at(-1)).toMatchObject({ place: 1 });
}

test("over plain HTTP, a room's link is copied, a reload keeps the seat, and a round is recorded", async ({ server, visitor, playwright, launchOptions }) => {
  test.slow();
  const browser = await browserThatFinds(server, playwright, launchOptions);
  const host = await visitor(`${NAMED}/`, browser);
  const link = await host.makeRoom();
  expect(link).toMatch(`${NAMED}/#room=`);
  expect(await host.page.evaluate(() => [isSecureContext, crypto.subtle, navigator.clipboard, navigator.locks].some(Boolean))).toBe(false);
  await host.go("Invite");
  await expect(host.page.getByRole("status")).toContainText("It is copied");
  await host.go("Leave > Online > Join by a link");
  await host.keys("Control+KeyV");
  await expect(host.page.getByRole("textbox")).toHaveValue(link);
  await host.keys("Escape");

  await host.go("Make a room");
  await expect(host.members).toHaveCount(1);
  await host.reload();
  await expect(host.members).toHaveText([/you · host/]);
  await beatenByTerminal(host, host.page.url(), server);
  expect(await host.records()).toHaveLength(1);
  await browser.close();
});

test("a static copy plays at the server that it names", async ({ visitor, playwright, launchOptions }) => {
  test.slow();
  const site = await serve(COPY);
  const server = await startServer({ flags: ["--allow-origin", new URL(site.address).origin] });
  const browser = await browserThatFinds(server, playwright, launchOptions);
  try {
    const [host, friend] = [await visitor(site.address, browser), await visitor(site.address, browser)];
    const link = await host.makeRoom();
    expect(link).toBe(`${host.page.url()}&at=${NAMED}`);
    await friend.join(link);
    await expect(host.members).toHaveCount(2);
    await friend.go("Leave");
    await expect(host.members).toHaveCount(1);
    await beatenByTerminal(host, host.page.url(), server);
  } finally {
    await Promise.all([browser.close(), server.stop(), site.close()]);
  }
});

test("with no server behind it, the page and the single file say how to get one, and nothing is asked before", async ({ site, visitor }) => {
  const player = await visitor(site);
  const asked = [];
  player.page.on("request", (request) => /api|socket|healthz/.test(request.url()) && asked.push(request.url()));
  await player.open();
  await player.keys("Enter");
  await player.lose();
  await player.open("#mode=zen");
  expect(asked).toEqual([]);
  await player.go("Online");
  await expect(player.page.locator(".rows")).toContainText(/No Fourfall server answers at.*Anyone can run one/);
  await player.open("#room=7G4KQ2M9XA");
  await player.reaches({ screen: "gone" });
  await expect(player.page.locator(".rows")).toContainText("No Fourfall server answers at");

  const file = await visitor(pathToFileURL("dist/fourfall.html").href);
  await file.open();
  await file.go("Online");
  await expect(file.page.locator(".rows")).toContainText(/this file has none.*Anyone can run one/);
});

test("when the server stops in a round the player is told, and can go on to play alone", async ({ server, visitor }) => {
  const host = await visitor(server.address);
  await host.page.clock.install();
  await host.makeRoom();
  await host.addBots(1);
  await host.go("Start");
  await host.isPlaying();
  await server.stop();
  await expect(host.status).toHaveText("Reconnecting…");
  await host.keys("Space");
  await host.reaches({ screen: "battle", pieces: 1 });
  await host.page.clock.fastForward(31_000);
  await host.reaches({ screen: "gone" });
  await expect(host.page.locator(".rows")).toContainText("The server has stopped answering");
  await expect.poll(async () => (await host.keys("Escape"), host.state())).toMatchObject({ screen: "menu" });
  await host.keys("Enter");
  await host.reaches({ screen: "playing" });
});

test.describe("once the page is kept for offline play", () => {
  test.use({ serviceWorkers: "allow" });

  test("the server's routes are still the server's", async ({ server, visitor }) => {
    const host = await visitor(server.address);
    await host.open();
    await host.page.waitForFunction(() => navigator.serviceWorker.controller);
    const listing = host.page.waitForResponse("**/api/rooms");
    await host.join(await host.makeRoom());
    for (const answer of [await listing, await host.page.goto(`${server.address}healthz`)]) {
      expect([answer.status(), answer.fromServiceWorker()]).toEqual([200, false]);
    }
  });
});
