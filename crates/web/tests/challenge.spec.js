// Racing a friend's game and sending the result back, with no server.
import { expect, test } from "./rooms.js";

/** One drop wins it, which its player made after a minute. */
const SLOW_GAME = { fourfall: 2, mode: "dig", goal: 1, seed: 9, queue: "I", board: ["GGG....GGG"], inputs: [[60_000, "drop"]] };

async function linkFrom({ page, button }, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  // For a moment after a game's end, keys that are still being hammered do nothing.
  await expect(async () => {
    await button(name).press("Enter");
    await expect(page.getByRole("status")).toContainText("copied", { timeout: 500 });
  }).toPass();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a shared game is raced beside its ghost, and the result goes back as a link @both", async ({ site, visitor }) => {
  const [first, second] = [await visitor(site), await visitor(site)];
  await first.open();
  await first.page.evaluate((replay) => window.fourfall.load(replay), SLOW_GAME);
  await second.open(new URL(await linkFrom(first, "Share")).hash);
  await second.go("Race this game");
  await second.reaches({ screen: "playing", board: SLOW_GAME.board });
  await expect(second.page.locator(".well canvas")).toHaveCount(2);
  await second.keys("Space");
  await second.reaches({ screen: "over", status: "won" });
  const verdict = await second.page.locator(".heading h2").innerText();
  expect(verdict).toMatch(/^You won by \d+\.\d+ s$/);

  await first.open(new URL(await linkFrom(second, "Send the result back")).hash);
  await expect(first.page.locator(".rows")).toContainText(verdict.replace("You", "Challenger"));
  await first.go("Race again");
  await first.reaches({ screen: "playing", pieces: 0 });
});
