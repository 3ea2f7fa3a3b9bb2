// The main flow in Firefox.
import { launch } from "puppeteer-core";
import { mainFlow } from "./main-flow.js";
import { expect, test } from "./site.js";

test("Firefox plays a game, reviews it, retries a piece and keeps the record", async ({ site }) => {
  test.skip(!process.env.FOURFALL_FIREFOX, "there is no Firefox");
  test.slow();
  const browser = await launch({ browser: "firefox", executablePath: process.env.FOURFALL_FIREFOX });
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error.message));
    await mainFlow(site, {
      visit: (address) => page.goto(address),
      reload: () => page.reload(),
      evaluate: (script) => page.evaluate(script),
      press: (key) => page.keyboard.press(key),
    });
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
