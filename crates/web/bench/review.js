// How long the page takes to review a game of 100 careless pieces.
import { withGame } from "./browser.js";

/** Each piece is turned and shifted at random. It is Zen, so that the game lasts. */
function carelessGame(seed) {
  let state = seed;
  const below = (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
  const piece = () => [...Array(below(4)).fill("cw"), "wall-left", ...Array(below(9)).fill("right"), "drop"];
  const buttons = Array.from({ length: 100 }, piece).flat();
  return JSON.stringify({ fourfall: 1, mode: "zen", seed, inputs: buttons.map((button, index) => [100 * index, button]) });
}

await withGame(async (page, game) => {
  await game.open();
  const times = [];
  for (const seed of [1, 2, 3, 4, 5]) {
    await page.evaluate((text) => window.fourfall.load(text), carelessGame(seed));
    const start = performance.now();
    await game.keys("KeyV");
    await page.waitForFunction(() => document.querySelector(".heading")?.textContent.includes("in 100 pieces"));
    times.push(((performance.now() - start) / 1000).toFixed(1));
  }
  console.log(`reviews of 100 pieces: ${times.join(", ")} s`);
});
