// One game has one owner among tabs, and what version 1 saved moves to the archive.
import { readFileSync } from "node:fs";
import { expect, gameIn, test } from "./site.js";

const VERSION_1 = JSON.parse(readFileSync("crates/app/tests/fixtures/everything-1.json", "utf8")).items;
const THREE_PIECES = "KeyS Space KeyF Space Space";
const isFinished = ([key]) => /^(record|replay|review)-/.test(key);

async function openTab(context, site) {
  const page = await context.newPage();
  const game = gameIn(page, site);
  await game.open();
  return { page, game };
}

/** Plays three pieces of Marathon, and pauses. */
async function pauseMarathon(game) {
  await game.open("#mode=marathon");
  await game.keys(`Enter ${THREE_PIECES} Escape`);
  await game.reaches({ screen: "paused", pieces: 3 });
}

/** Fills local storage from a page of the same origin that is not the game. */
async function saveAsVersion1(page, site, items) {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await page.goto(`${site}blank`);
  await page.evaluate((all) => all.forEach(([key, item]) => localStorage.setItem(`fourfall:${key}`, JSON.stringify(item))), items);
}

const finishedOnDesk = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => /:(record|replay|review)-/.test(key)).length);

async function expectMovedWhole(page, game, items) {
  await expect.poll(() => finishedOnDesk(page)).toBe(0);
  await game.reaches({ screen: "paused" });
  await game.button("Settings").click();
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Export").click()]);
  const exported = new Map(JSON.parse(readFileSync(await download.path(), "utf8")).items);
  expect([...exported.keys()].toSorted()).toEqual(items.map(([key]) => key).toSorted());
  for (const [key, { data }] of items.filter(isFinished)) {
    const now = exported.get(key).data;
    if (key.startsWith("record-")) expect(now).toMatchObject(data);
    if (key.startsWith("replay-")) expect(now).toBe(data);
    if (key.startsWith("review-")) expect(now.mistakes.map(({ link }) => link)).toEqual(data.puzzles.map(({ link }) => link));
  }
  await game.keys("Escape");
  await game.go("Quit > Learn");
  await expect(game.button("Your mistakes")).toContainText("12 to solve");
}

test("a second tab that only looks leaves the game to go on", async ({ context, page, game, site }) => {
  await pauseMarathon(game);
  const second = await openTab(context, site);
  await second.game.reaches({ screen: "paused", pieces: 3 });
  await second.page.close();
  await game.button("Resume").click();
  await game.keys(THREE_PIECES);
  await game.reaches({ screen: "playing", pieces: 6 });
  const { board } = await game.state();
  await page.close();

  const { game: again } = await openTab(context, site);
  await again.reaches({ screen: "paused", pieces: 6, board });
  await again.button("Resume").click();
  await again.lose();
  expect(await again.records()).toHaveLength(1);
  await again.reload();
  await again.reaches({ screen: "menu" });
  await expect(again.button("Paused game")).toHaveCount(0);
  expect(await again.records()).toHaveLength(1);
});

test("a game being played in one tab is refused in another, until it is paused", async ({ context, game, site }) => {
  await pauseMarathon(game);
  await game.button("Resume").click();
  const second = await openTab(context, site);
  await second.game.button("(Resume|Paused game)").click();
  await expect(second.page.getByRole("status")).toContainText("being played in another window");
  expect((await second.game.state()).screen).not.toBe("playing");

  await game.keys(`${THREE_PIECES} Escape`);
  await expect.poll(() => second.page.evaluate(async () => (await navigator.locks.query()).held)).toEqual([]);
  await second.game.button("(Resume|Paused game)").click();
  await second.game.reaches({ pieces: 6 });
});

test("what version 1 saved moves to the archive whole", async ({ page, game, site }) => {
  await saveAsVersion1(page, site, VERSION_1);
  await game.open();
  await expectMovedWhole(page, game, VERSION_1);
});

test("a move that is cut off by a reload is finished, and doubles nothing", async ({ page, game, site }) => {
  const games = VERSION_1.filter(([key]) => /^(record|replay)-/.test(key));
  const copies = Array.from({ length: 50 }, (_, copy) => games.map(([key, item]) => [`${key}${copy}`, item]));
  const items = [...VERSION_1, ...copies.flat()];
  await saveAsVersion1(page, site, items);
  // The first visit reloads in the middle of its second write to the archive.
  await page.addInitScript(() => {
    if (sessionStorage.left) return;
    const { put } = IDBObjectStore.prototype;
    let writes = 0;
    IDBObjectStore.prototype.put = function (text, key) {
      if (key === "totals" && ++writes === 2) {
        sessionStorage.left = Object.keys(localStorage).filter((name) => name.includes(":record-")).length;
        location.reload();
      }
      return put.call(this, text, key);
    };
  });
  await page.goto(site, { waitUntil: "commit" });
  await page.waitForFunction(() => window.fourfall && performance.getEntriesByType("navigation")[0].type === "reload");
  const left = Number(await page.evaluate(() => sessionStorage.left));
  expect(left).toBeGreaterThan(0);
  expect(left).toBeLessThan(102);
  await expectMovedWhole(page, game, items);
  await game.keys("Escape");
  await game.open("#mode=dig");
  await game.button("Records").click();
  await expect(game.button("All 51 games")).toBeVisible();
});

for (const [isGranted, words] of [[true, "has agreed to keep your data"], [false, "has not agreed to keep your data"]]) {
  test(`after a first game, Settings says that the browser ${words}`, async ({ page, game }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persisted = async () => false;
      navigator.storage.persist = async () => (window.asked++, answer);
    }, isGranted);
    await game.open();
    await game.keys("Enter");
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await game.lose();
    await game.button("Menu").click();
    await game.button("Settings").click();
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
    await expect(page.getByText(words)).toBeVisible();
  });
}
