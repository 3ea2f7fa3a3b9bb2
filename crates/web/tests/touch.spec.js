// Fingers: on-screen buttons and gestures.
import { expect, test } from "./site.js";

const words = async (game) => (await game.replay()).inputs.map(([, word]) => word);

test("one tap is one action, and never a zoom, scroll or selection @phone", async ({ page, game }) => {
  await game.open();
  await game.start({ mode: "zen" });
  const { x, y } = await game.middleOf("cw");
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await page.waitForTimeout(400);
  expect(await words(game)).toEqual(["cw", "cw"]);
  expect(await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())])).toEqual([1, 0, ""]);
});

test("several fingers work at once, and a held button repeats @phone", async ({ game }) => {
  await game.open();
  await game.start({ mode: "classic", queue: "T" });
  const [left, soft, turn] = await Promise.all(["left", "soft", "cw"].map(async (word, id) => ({ ...(await game.middleOf(word)), id })));
  await game.touch("touchStart", [left]);
  await game.touch("touchStart", [left, turn]);
  await expect.poll(game.column).toBe(0);
  await game.touch("touchStart", [left, turn, soft]);
  await game.touch("touchCancel", []);
  expect((await words(game)).toSorted()).toEqual(["+left", "+soft", "-left", "-soft", "cw"]);
});

test("gestures: a drag moves, a tap turns, and a drifting flick stays in its column @phone", async ({ page, game }) => {
  await game.open();
  await game.button("Settings").tap();
  await game.button("Touch controls").tap();
  await game.start({ mode: "zen", queue: "OT" });
  const cell = (await page.locator("canvas").boundingBox()).width / 10;
  const swipe = async (dx, dy, ms) => {
    const start = Date.now() - ms;
    await game.touch("touchStart", [{ x: 200, y: 200 }], start);
    for (let step = 1; step <= 5; step++) {
      await game.touch("touchMove", [{ x: 200 + (dx * step) / 5, y: 200 + (dy * step) / 5 }], start + (ms * step) / 5);
    }
    await game.touch("touchEnd", [], start + ms);
  };
  await swipe(-2.4 * cell, 0, 200);
  await swipe(30, 200, 100);
  await swipe(0, 0, 50);
  expect(await words(game)).toEqual(["left", "left", "drop", "cw"]);
  await game.reaches({ board: ["..OO......", "..OO......"] });
});

test("the left-handed layout swaps the sides, but not left and right @phone", async ({ page, game }) => {
  await game.open();
  await game.button("Settings").tap();
  await page.getByRole("switch", { name: "Left-handed" }).tap();
  await game.start({ mode: "zen" });
  const [ccw, cw, left, right] = await Promise.all(["ccw", "cw", "left", "right"].map(game.middleOf));
  expect([ccw.x < cw.x, cw.x < left.x, left.x < right.x]).toEqual([true, true, true]);
});

for (const [width, height] of [[320, 568], [390, 844], [568, 320], [844, 390], [820, 1180]]) {
  test(`at ${width} by ${height} the well and buttons fit, apart and large enough @phone`, async ({ page, game }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    await game.start({ mode: "marathon" });
    const boxes = await page.locator("canvas, [data-button]").evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(9);
    for (const box of boxes) {
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(48);
      expect([box.left >= 0, box.top >= 0, box.right <= width, box.bottom <= height]).toEqual([true, true, true, true]);
      const touching = boxes.filter((other) => other.left < box.right && box.left < other.right && other.top < box.bottom && box.top < other.bottom);
      expect(touching).toEqual([box]);
    }
  });
}
