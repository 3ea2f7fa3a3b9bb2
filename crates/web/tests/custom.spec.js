// Custom games: designed, named, saved, shared and played.
import { expect, gameIn, test } from "./site.js";

const NAME = "<img src=x> & co";

/** Two if the floor has a block in its middle, and one if that looks as empty as its corner. */
const coloursAtTheFloor = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
    copy.drawImage(canvas, 0, 0);
    const cell = canvas.width / 10;
    const middleOf = (column) => copy.getImageData((column + 0.5) * cell, canvas.height - cell / 2, 1, 1).data.join();
    return new Set([0, 4].map(middleOf)).size;
  });

test("a design is named, outlives a reload, is saved for every tab, and its link plays it @both", async ({ context, page, game, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const other = gameIn(await context.newPage(), site);
  await other.open();
  await other.go("Solo > Custom");
  await page.bringToFront();
  await game.open();
  await game.go("Solo > Custom > Design a game > Name");
  await page.getByRole("textbox").fill(NAME);
  await game.keys("Enter");
  await page.getByRole("switch", { name: "Hold" }).press("Enter");
  await game.button("Previews").press("ArrowLeft");
  await expect(page.locator(".side .piece")).toHaveCount(4);

  await game.reload();
  await expect(page.locator(".card .name")).toHaveText(NAME);
  await game.go("Save");
  await expect(other.button(NAME)).toBeVisible();
  await game.go("Share");
  await expect(page.locator(".notice")).toContainText("copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goBack();
  await expect(game.button(NAME)).toContainText("like Modern, with changes");

  await page.goto("about:blank");
  await game.open(link.slice(site.length));
  await game.reaches({ screen: "design" });
  await game.keys("Enter");
  await game.reaches({ screen: "playing" });
  expect(await game.replay()).toMatchObject({ custom: { name: NAME }, rules: { previews: 4, hold: false } });
});

test("a stack fades from the canvas by itself, and is back at the end", async ({ page, game }) => {
  await game.open();
  await game.start({ fourfall: 2, mode: "custom", queue: "O", custom: { fade: 2000, falling: false } });
  await game.keys("Space");
  expect(await coloursAtTheFloor(page)).toBe(2);
  await expect.poll(() => coloursAtTheFloor(page)).toBe(1);
  await game.keys("Escape");
  expect(await coloursAtTheFloor(page)).toBe(1);
  await game.go("End the game");
  await expect.poll(() => coloursAtTheFloor(page)).toBe(2);
});
