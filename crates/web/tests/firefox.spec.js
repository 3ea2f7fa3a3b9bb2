// The main flow in Firefox, which Playwright can only drive in a build of its own.
import { launch } from "puppeteer-core";
import { expect, test } from "./site.js";

test("Firefox plays a game, reviews it, retries a piece and keeps the record", async ({ site }) => {
  test.skip(!process.env.FOURFALL_FIREFOX, "there is no Firefox");
  test.slow();
  const browser = await launch({ browser: "firefox", executablePath: process.env.FOURFALL_FIREFOX });
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error.message));
    const screen = () => page.evaluate(() => window.fourfall?.state().screen);
    const shows = (words) => expect.poll(() => page.evaluate(() => document.body.textContent), { timeout: 30_000 }).toMatch(words);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.goto(site);
    await expect.poll(screen, { timeout: 30_000 }).toBe("menu");
    await press("Enter", "ArrowLeft", "ArrowUp", "c");
    expect(await page.evaluate(() => document.querySelector("canvas").width)).toBeGreaterThan(100);
    while ((await screen()) === "playing") await press(" ");
    await shows("Game over");
    await press("v");
    await shows(/mistakes in \d+ pieces/);
    await press("Enter", " ");
    await shows(/The best|[Bb]etter/);
    await page.reload();
    await expect.poll(screen, { timeout: 30_000 }).toBe("paused");
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("record-")))).toHaveLength(1);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
