// With no network: after one visit, across a new version, and as one file.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, gameIn, serve, test } from "./site.js";

test.use({ serviceWorkers: "allow" });

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const kept = await (await navigator.serviceWorker.ready).update();
    const worker = kept.installing;
    await new Promise((settled) => worker.addEventListener("statechange", () => /activated|redundant/.test(worker.state) && settled()));
    return worker.state;
  });

async function botPlays(game) {
  await game.keys("KeyB");
  await expect.poll(async () => (await game.state()).pieces, { timeout: 20_000 }).toBeGreaterThan(1);
}

/** A copy of the site with another title, and its bot under another name. */
function nextVersion(folder, { isWhole }) {
  cpSync("dist/site", folder, { recursive: true });
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const [page, worker] = ["index.html", "service-worker.js"].map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  const [, bot] = page.match(/data-bot="(.*?)"/);
  const newPage = page.replace("<title>Fourfall", "<title>Next").replace(bot, "fourfall-next.js");
  renameSync(`${folder}/${bot}`, `${folder}/fourfall-next.js`);
  writeFileSync(`${folder}/index.html`, isWhole ? newPage : page);
  writeFileSync(`${folder}/service-worker.js`, worker.replace(hash(page), hash(newPage)).replace(bot, "fourfall-next.js").replace("${OURS}", "${OURS}next"));
  return folder;
}

test("after one visit it plays with no network, bot and all, and can be installed", async ({ context, page }) => {
  const server = await serve();
  const game = gameIn(page, server.address);
  await game.open();
  await isKept(page);
  const { errors, manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, manifest.display, manifest.icons.length]).toEqual([[], "kStandalone", 2]);
  server.close();
  await game.start({ mode: "practice" });
  await game.keys("Escape");
  await game.button("Quit to the menu").click();
  await game.open("index.html?from=home#mode=sprint");
  await botPlays(game);
});

test("a new version waits for the game to end, which keeps its own files until then", async ({ page }, { outputDir }) => {
  const server = await serve();
  const game = gameIn(page, server.address);
  await game.open();
  await isKept(page);
  await game.start({ mode: "practice" });
  server.folder = nextVersion(outputDir, { isWhole: true });
  expect(await checkForUpdate(page)).toBe("activated");
  server.close();
  const second = await page.context().newPage();
  await gameIn(second, server.address).open();
  await expect(second).toHaveTitle("Next");
  await second.close();

  await game.keys("KeyH");
  await expect(page.locator(".instructions")).toContainText("drop");
  await game.keys("Escape");
  await expect(page).toHaveTitle("Fourfall");
  await game.button("Quit to the menu").click();
  await expect(page).toHaveTitle("Next");
  await page.waitForFunction(() => window.fourfall);
  await botPlays(game);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a new version that is only half there is not taken", async ({ page }, { outputDir }) => {
  const server = await serve();
  const game = gameIn(page, server.address);
  await game.open();
  await isKept(page);
  server.folder = nextVersion(outputDir, { isWhole: false });
  expect(await checkForUpdate(page)).toBe("redundant");
  await game.reload();
  await botPlays(game);
  server.close();
});

test("the single file plays from disk, bot and all, and asks for nothing else", async ({ page }) => {
  const [address, asked] = [pathToFileURL("dist/fourfall.html").href, []];
  page.on("request", (request) => asked.push(request.url()));
  const game = gameIn(page, address);
  await game.open();
  await botPlays(game);
  expect(asked.filter((url) => !/^(blob|data):/.test(url))).toEqual([address]);
  expect(readFileSync("dist/fourfall.html", "utf8")).not.toContain("serviceWorker.register");
});
