// The well's canvas. A lost context and a screen that shows half-painted frames are stood in for.
import { expect, test } from "./site.js";

const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

/** What a browser does: the context comes back blank, with an event that does not bubble. */
const loseContext = (canvas) => {
  canvas.getContext("2d").reset();
  canvas.dispatchEvent(new Event("contextrestored"));
};

test("a still well is painted again after its context is lost", async ({ page, game }) => {
  await game.open();
  const before = await picture(page);
  await page.locator("canvas").evaluate(loseContext);
  expect((await picture(page)) === before).toBe(true);
});

test("a move reaches the screen in one stroke, and leaves what a whole repaint would", async ({ page, game }) => {
  await game.open();
  await game.start({ mode: "zen", queue: "TI", board: ["IOTSZJLG.."] });
  const strokes = await page.locator("canvas").evaluate((canvas) => {
    const [context, names] = [canvas.getContext("2d"), []];
    for (const name of ["clearRect", "fillRect", "drawImage"]) {
      const real = context[name].bind(context);
      context[name] = (...all) => names.push(name) && real(...all);
    }
    for (const word of ["left", "cw", "hold", "soft"]) window.fourfall.input(word);
    return names;
  });
  expect(strokes).toEqual(["drawImage", "drawImage", "drawImage", "drawImage"]);
  const inParts = await picture(page);
  await page.locator("canvas").evaluate(loseContext);
  expect((await picture(page)) === inParts).toBe(true);
});

test("each skin paints the stack and the previews its own way", async ({ page, game }) => {
  await game.open();
  const looks = [];
  for (let skin = 0; skin < 3; skin++) {
    looks.push(await picture(page), await page.locator(".door .piece").first().innerHTML());
    await game.go("Settings > Skin > Back");
  }
  expect(new Set(looks).size).toBe(6);
});

test("a game's end is shown in its well, which keeps the focus, before the result", async ({ page, game }) => {
  await page.clock.install();
  await game.open();
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.start({ mode: "marathon" });
  await page.evaluate(() => Array.from({ length: 20 }, () => window.fourfall.input("drop")));
  await expect(page.locator(".banner")).toContainText("Game over");
  await expect(page.getByRole("application")).toBeFocused();
  await expect(game.button("Play again")).toBeHidden();
  await page.clock.runFor(1100);
  await expect(game.button("Play again")).toBeFocused();
});
