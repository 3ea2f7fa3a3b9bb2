// Random keys, touches, resizes and reloads. The app's own monkey, in Rust, goes much further.
import { expect, test } from "./site.js";

const KEYS = "Enter Enter Escape Space Space Space ArrowUp ArrowDown ArrowLeft ArrowRight KeyC KeyZ KeyV KeyW KeyH KeyB Tab".split(" ");
/** Left to itself, it would spend most of its time in games. */
const DOORS = ["Solo", "Solo > Marathon", "Versus", "Learn", "Learn > Lessons > Lesson", "Daily race", "Solo > Retro > Play", "Solo > Master > Play", "Solo > Ultra > Rules > Play", "Solo > Custom > Design a game"];

for (const seed of [1, 2]) {
  test(`a monkey with seed ${seed} breaks nothing and loses no record @phone`, async ({ context, page, game }) => {
    test.slow();
    let state = seed;
    const below = (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    // The credits' links lead away from the game.
    await page.addInitScript(() => addEventListener("click", (event) => event.target.closest("a[rel]") && event.preventDefault()));
    page.on("filechooser", () => {});
    const putBehind = async (door) => {
      // A dialog that the monkey has opened would keep the keys.
      await game.reload();
      await page.evaluate(() => (location.hash = "mode=zen"));
      await game.reaches({ screen: "menu" });
      await game.go(door);
    };
    await game.open();
    await game.keys("Enter");
    await game.lose();
    let kept = await game.records();
    for (let step = 0; step < 40 * DOORS.length; step++) {
      if (step % 40 === 10) await putBehind(DOORS[(step - 10) / 40]);
      const [choice, { width, height }] = [below(100), page.viewportSize()];
      if (choice < 55) await game.keys(KEYS[below(KEYS.length)]);
      else if (choice < 92) await page.touchscreen.tap(below(width), below(height));
      else if (choice < 98) await page.setViewportSize({ width: 320 + below(700), height: 320 + below(700) });
      else await game.reload();
      if (step % 30 === 0) {
        const now = await game.records();
        expect(now).toEqual(expect.arrayContaining(kept));
        kept = now;
      }
    }
    await page.evaluate(() => (location.hash = "mode=zen"));
    await game.reaches({ screen: "menu" });
    await game.keys("Enter Space");
    await game.reaches({ screen: "playing", pieces: 1 });
  });
}
