// The page in the browser's language. Whether each language fits is in misfits.js.
import { pathToFileURL } from "node:url";
import { barriers } from "./access.js";
import { expect, test } from "./site.js";

test.use({ locale: "ja-JP" });

const catalogues = (context) => {
  const fetched = [];
  context.on("request", (request) => request.url().endsWith(".txt") && fetched.push(request.url()));
  return fetched;
};

test("only the browser's language is fetched, once, and another can be chosen", async ({ context, page, game }) => {
  const fetched = catalogues(context);
  await game.open();
  await game.go("設定");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  expect(await barriers(page)).toEqual([]);
  await game.reload();
  expect(fetched).toHaveLength(1);

  await game.go("言語");
  await expect(page.locator(".title")).toHaveText("Settings");
  await game.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  expect(fetched).toHaveLength(1);
});

test("a catalogue that does not come leaves the game in English, and says so", async ({ page, game }) => {
  await page.route("**/*.txt", (route) => route.fulfill({ status: 304 }));
  await game.open();
  await expect(page.locator(".notice")).toContainText("日本語 could not be fetched");
  await game.go("Solo");
});

test("the single file has every language in it", async ({ page }) => {
  await page.goto(pathToFileURL("dist/fourfall.html").href);
  await expect(page.getByRole("button", { name: "設定" })).toBeVisible();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the language is there with no network, and no other was kept", async ({ context, page, game }) => {
    await game.open();
    await expect(game.button("設定")).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const kept = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
    expect(kept.filter((url) => url.endsWith(".txt"))).toEqual([]);
    await context.setOffline(true);
    await game.reload();
    await expect(game.button("設定")).toBeVisible();
  });
});
