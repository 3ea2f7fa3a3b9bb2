// Saved data and replays, through the browser's own storage, files and clipboard.
import { readFileSync } from "node:fs";
import { expect, gameIn, test } from "./site.js";

const REPLAY = { fourfall: 1, mode: "sprint", seed: 7, inputs: [[100, "drop"], [200, "left"], [300, "drop"]], end: 400 };

test("settings and a game in progress survive a closed tab", async ({ context, page, game, site }) => {
  await game.open("#mode=marathon");
  await game.button("Settings").click();
  await game.button("Handling").click();
  await page.getByRole("slider", { name: "DAS", exact: true }).fill("90");
  await game.keys("Escape Escape");
  await game.button("Play").click();
  await game.keys("KeyS Space KeyF Space Space ".repeat(3) + "Space");
  const { board } = await game.state();
  await page.close();

  const again = gameIn(await context.newPage(), site);
  await again.open();
  await again.reaches({ screen: "paused", pieces: 10, board });
  expect((await again.replay()).handling).toEqual({ das: 90, buffer: true });
});

test("two tabs keep each other's records", async ({ context, page, game, site }) => {
  const other = gameIn(await context.newPage(), site);
  await Promise.all([game.open(), other.open()]);
  for (const tab of [other, game]) {
    await tab.start({ mode: "classic" });
    await tab.lose();
  }
  await game.button("Menu").click();
  await game.button("Replays").click();
  await expect(page.getByRole("button", { name: "Classic ·" })).toHaveCount(2);
});

test("forbidden storage is reported, and play goes on", async ({ page, game }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("no", "SecurityError");
      },
    }),
  );
  await game.open();
  await expect(page.getByRole("status")).toContainText("does not allow storage");
  await game.keys("Enter");
  await game.lose();
});

test("full storage is reported, and an export still has everything", async ({ browser, page, game, site }) => {
  await game.open();
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await game.keys("Enter");
  await game.lose();
  await expect(page.getByRole("status")).toContainText("storage is full");
  await game.button("Menu").click();
  await game.button("Settings").click();
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Export").click()]);

  const elsewhere = await browser.newPage();
  const there = gameIn(elsewhere, site);
  await there.open();
  await there.button("Settings").click();
  const [picker] = await Promise.all([elsewhere.waitForEvent("filechooser"), there.button("Import").click()]);
  await picker.setFiles(await download.path());
  await expect(elsewhere.getByRole("status")).toContainText("Imported 1 new game");
  await elsewhere.close();
});

test("a replay is saved as a file, shared as a link, and sought with the bar", async ({ context, page, game }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await page.evaluate((replay) => window.fourfall.load(replay), REPLAY);
  await page.getByRole("slider").fill("150");
  await game.reaches({ time: 150, pieces: 1 });
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Save").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual(REPLAY);

  await game.button("Share").click();
  await expect(page.getByRole("status")).toContainText("copied");
  await game.keys("Escape Control+KeyV");
  await game.reaches({ screen: "replay", pieces: 2 });
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await game.open(new URL(link).hash);
  expect(await game.replay()).toEqual(REPLAY);
  await game.open(new URL(link).hash.slice(0, -5));
  await expect(page.getByRole("status")).toContainText("cut short or altered");
});

test("a dropped file opens, and what is wrong with one is shown as text", async ({ page, game }) => {
  const drop = (replay) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "replay.json"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, JSON.stringify(replay));
  await game.open();
  await drop({ ...REPLAY, mode: "<img src=x>" });
  await expect(page.getByRole("status")).toContainText('not "<img src=x>"');
  await drop(REPLAY);
  await game.reaches({ screen: "replay", pieces: 2 });
});
