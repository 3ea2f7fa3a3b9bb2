// Older browsers, stood in for by taking from this one what they lack.
import { misfits } from "./misfits.js";
import { expect, test } from "./site.js";

// The page's policy would refuse a style sheet that has been changed.
test.use({ bypassCSP: true });

/** Has the style sheet call something by a name that no browser knows. */
const lacking = (page, site, feature, unknown) =>
  page.route(site, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/<style>.*<\/style>/s, (style) => style.replaceAll(feature, unknown));
    await route.fulfill({ response, body });
  });

test("without CSS round() the well still fills the screen @phone", async ({ page, game, site }) => {
  await lacking(page, site, "round(", "unknown(");
  await game.open();
  await game.start({ mode: "zen" });
  expect(await page.evaluate(misfits)).toEqual([]);
  expect((await page.locator("canvas").boundingBox()).width).toBeGreaterThan(220);
});

const TOO_OLD = {
  "has no SIMD": () => (WebAssembly.validate = () => false),
  "cannot compile the game": () => (WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError())),
};

for (const [fault, standIn] of Object.entries(TOO_OLD)) {
  test(`a browser that ${fault} is told which ones work`, async ({ page, site }) => {
    await page.addInitScript(standIn);
    await page.goto(site);
    await expect(page.getByRole("alert")).toContainText("Safari 16.4");
  });
}

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("a browser too old to run even the loader is told by the style sheet", async ({ page, site }) => {
    await lacking(page, site, "cqh", "unknown");
    await page.goto(site);
    await expect(page.getByText("Safari 16.4")).toBeVisible();
  });
});
