// The bot: a download of its own, in a worker.
import { expect, gameIn, test } from "./site.js";

test("the bot is fetched when first needed, and plays Versus beside the player @both", async ({ page, game }) => {
  await game.open("#mode=versus");
  expect(page.workers()).toEqual([]);
  await game.keys("ArrowLeft ArrowLeft Enter");
  await expect.poll(async () => (await game.replay()).opponent.inputs.length, { timeout: 20_000 }).toBeGreaterThan(10);
  expect(page.workers()).toHaveLength(1);

  const [own, other] = await Promise.all([0, 1].map((index) => page.locator("canvas").nth(index).boundingBox()));
  expect(other.x >= own.x + own.width || (other.x >= 0 && other.x + other.width <= own.x)).toBe(true);
  await game.lose();
  await expect(page.getByText("Bot won the round")).toBeVisible();
});

test("the bot can be watched", async ({ game }) => {
  await game.open();
  await game.go("Solo > Dig > Watch the bot");
  await expect.poll(game.state, { timeout: 40_000 }).toMatchObject({ screen: "over", status: "won" });
});

test("if the bot cannot be fetched the game pauses and says so, and tries again", async ({ context, page, site }) => {
  const game = gameIn(page, site);
  await game.open();
  await context.route("**/fourfall-*.js", (route) => route.abort());
  await game.keys("KeyB");
  await expect(page.getByRole("status")).toContainText("bot could not be loaded");
  await context.unrouteAll();
  await game.keys("Enter");
  await expect.poll(async () => (await game.state()).pieces).toBeGreaterThan(0);
});
