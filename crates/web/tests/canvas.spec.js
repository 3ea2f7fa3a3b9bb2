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
