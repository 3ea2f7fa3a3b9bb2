// Home, and the screens behind its doors.
import { expect, test } from "./site.js";

const SIZES = [{ width: 320, height: 568 }, { width: 1280, height: 800 }];

const placesOn = (page) => page.locator(".card, .primary, .door, .nav").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

for (const size of SIZES) {
  test(`at ${size.width} px, home is whole and nothing moves when the game arrives with another mode and its records @both`, async ({ page, game, site }) => {
    await page.setViewportSize(size);
    await game.open("#mode=marathon");
    for (let round = 0; round < 5; round++) {
      await expect.poll(async () => (await game.keys("Enter"), game.state())).toMatchObject({ screen: "playing" });
      await game.lose();
    }
    await game.records();
    await page.goto("about:blank");

    const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
    await page.goto(site);
    await expect(game.button("Play Classic")).toBeVisible();
    const before = await placesOn(page);
    await (await held).continue();
    await expect(page.locator(".card")).toContainText(/Marathon.*Best \d+, last five \d+/);
    expect(await placesOn(page)).toEqual(before);
    await expect(game.button("Daily race")).toBeInViewport({ ratio: 1 });
  });
}

test("a finger sets a mode's option and plays it, and one tap plays it again from home @phone", async ({ page, game }) => {
  await game.open();
  for (const name of ["Solo", "Dig", "More", "Play Dig"]) {
    await game.button(name).tap();
    await page.waitForTimeout(600);
  }
  expect(await game.replay()).toMatchObject({ mode: "dig", goal: 18 });
  await page.goBack();
  await expect(page.locator(".card")).toContainText("18 rows");
  await game.button("Play Dig").tap();
  await game.reaches({ screen: "playing" });
});

test("Back, Forward and reload find the screens behind a door", async ({ page, game }) => {
  await game.open();
  await game.go("Solo > Dig");
  await game.reload();
  await expect(game.button("Play Dig")).toBeFocused();
  await page.goBack();
  await game.reaches({ screen: "solo" });
  await page.goBack();
  await expect(game.button("Play Classic")).toBeVisible();
  await page.goForward();
  await page.goForward();
  await expect(game.button("Play Dig")).toBeFocused();
});
