// Replays from TETR.IO and Jstris: by picker, drop and paste, with no network, and in the single file.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, gameIn, serve, test } from "./site.js";
import { tourBy } from "./tour.js";

const MATCH = "crates/import/tests/files/match.ttrm";
const CODE = readFileSync("crates/import/tests/files/dig.txt", "utf8");

const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);

const drop = (page, text) =>
  page.evaluate((contents) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([contents], "match.ttrm"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, text);

test("a match is picked, and one of its games is watched, reviewed and tried again @phone", async ({ page, game }, { project }) => {
  const programs = new Set();
  page.context().on("request", (request) => request.url().endsWith(".wasm") && programs.add(request.url()));
  await game.open();
  await game.go("Replays");
  expect(programs.size).toBe(1);
  const picking = page.waitForEvent("filechooser");
  await game.go("Open a replay file");
  await (await picking).setFiles(MATCH);
  await game.reaches({ screen: "imported" });
  await game.keys("ArrowRight");
  await expect(page.getByText("This game is not exact")).toBeVisible();
  const { check, faults } = tourBy({ ...game, page }, project);
  await check("imported");
  await game.go("Watch");
  await game.reaches({ screen: "replay", status: "lost", pieces: 2 });
  await check("replay");
  await game.keys("KeyV");
  await game.go("Try again");
  await game.reaches({ screen: "playing" });
  expect([faults, await game.records()]).toEqual([[], []]);
});

test("a dropped file and a pasted code open, and a damaged one is refused", async ({ page, game }) => {
  await game.open();
  await drop(page, readFileSync(MATCH, "utf8").slice(0, 2000));
  await expect(page.getByText("That replay cannot be opened: it is cut short.")).toBeVisible();
  await drop(page, readFileSync(MATCH, "utf8"));
  await game.reaches({ screen: "imported" });
  await paste(page, `My best yet: ${CODE}`);
  await expect(page.getByText("It was finished in 0:15.220.")).toBeVisible();
});

test("the single file reads them too", async ({ page }) => {
  const game = gameIn(page, pathToFileURL("dist/fourfall.html").href);
  await game.open();
  await paste(page, CODE);
  await game.reaches({ screen: "replay" });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit they are read with no network", async ({ page }) => {
    const server = await serve();
    const game = gameIn(page, server.address);
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.close();
    await game.reload();
    await paste(page, CODE);
    await game.reaches({ screen: "replay" });
  });
});

test("the player is told if the reader cannot be fetched", async ({ page }) => {
  const server = await serve();
  const game = gameIn(page, server.address);
  await game.open();
  server.close();
  await paste(page, CODE);
  await expect(page.getByText("could not be loaded")).toBeVisible();
});
