// Back, Forward and reload, and the field that stands in for the clipboard.
import AxeBuilder from "@axe-core/playwright";
import { pathToFileURL } from "node:url";
import { expect, gameIn, test } from "./site.js";

const inputs = Array.from({ length: 2000 }, (_, index) => [7 * index, index % 2 ? "left" : "right"]);
const LONG_REPLAY = { fourfall: 1, mode: "zen", inputs };

const depthIs = (page, depth) => page.waitForFunction((wanted) => history.state.length === wanted, depth);
const withoutClipboard = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    document.execCommand = () => false;
  });

async function share(page, game) {
  await page.evaluate((replay) => window.fourfall.load(replay), LONG_REPLAY);
  await game.button("Share").click();
  return page.getByRole("textbox").inputValue();
}

test("Back, Forward, Esc and reload keep in step, and Back from the menu leaves", async ({ page, game }) => {
  await game.open();
  await game.button("Settings").click();
  await game.button("Handling").click();
  await game.reload();
  await game.reaches({ screen: "handling" });
  await page.goBack();
  await game.reaches({ screen: "settings" });
  await page.goForward();
  await game.reaches({ screen: "handling" });
  await game.keys("Escape Escape");
  await game.start({ mode: "marathon" });
  await game.keys("Space");
  await page.waitForFunction(() => history.state.join() === "game,");
  await page.goBack();
  await game.reaches({ screen: "menu" });
  await page.goForward();
  await game.reaches({ screen: "paused", pieces: 1 });
  await page.goBack();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a shared link outlasts a reload, and adds one step to the history", async ({ page, game }) => {
  await withoutClipboard(page);
  await game.open();
  const { hash } = new URL(await share(page, game));
  await page.goto("about:blank");
  await game.open(`${hash}).`);
  await game.reload();
  expect(await game.replay()).toMatchObject(LONG_REPLAY);
  await game.open("#mode=sprint");
  await depthIs(page, 0);
  await game.button("Help").click();
  await game.open(hash);
  await game.reaches({ screen: "replay" });
  await page.goBack();
  await game.reaches({ screen: "help" });
  await game.button("Back").click();
  await depthIs(page, 0);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("with no clipboard, a long link is whole in a field that fits a phone, and can be pasted back", async ({ page, game }) => {
  await withoutClipboard(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  const link = await share(page, game);
  expect(link.length).toBeGreaterThan(2000);
  await expect(page.getByRole("dialog")).toBeInViewport({ ratio: 1 });
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await game.keys("Control+KeyC Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await game.reaches({ screen: "replay" });

  await game.keys("Escape");
  await game.button("Replays").click();
  await game.button("Paste a link").click();
  await game.keys("Control+KeyV Enter");
  await game.reaches({ screen: "replay" });
  expect(await game.replay()).toMatchObject(LONG_REPLAY);
});

test("the single file says where its link is to be pasted", async ({ page }) => {
  await withoutClipboard(page);
  const game = gameIn(page, pathToFileURL("dist/fourfall.html").href);
  await game.open();
  expect(await share(page, game)).toMatch(/^#r=/);
  await expect(page.getByRole("dialog")).toContainText("Paste a link");
  await page.goBack();
  await game.reaches({ screen: "menu" });
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
