// How long the page takes to review a game of 100 pieces.
import { execFileSync } from "node:child_process";
import { withGame } from "./browser.js";

await withGame(async (page, game) => {
  await game.open();
  const times = [];
  for (const seed of [1, 2, 3, 4, 5]) {
    const replay = execFileSync("target/release/fourfall", `bot marathon --seed ${seed} --pieces 100 --nodes 1`.split(" "));
    await page.evaluate((text) => window.fourfall.load(text), String(replay));
    const start = performance.now();
    await game.keys("KeyV");
    await page.waitForFunction(() => document.querySelector(".heading")?.textContent.includes("in 100 pieces"));
    times.push(((performance.now() - start) / 1000).toFixed(1));
  }
  console.log(`reviews of 100 pieces: ${times.join(", ")} s`);
});
