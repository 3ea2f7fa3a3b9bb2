// What sound costs the main thread: at ten keys a second, and for the greatest clear when it is first heard.
import { setTimeout as sleep } from "node:timers/promises";
import { withGame } from "./browser.js";

const ROUNDS = 7;
const CHOICES = { muted: [["sound", 0]], sounds: [], "sounds and music": [["tune", 60]] };
const KEYS = ["ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowUp"];

await withGame(async (page, game) => {
  const devtools = await page.context().newCDPSession(page);
  /** In ms, by the thread's own clock, which stops while other programs have the processor. */
  const busy = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const figures = {};
  await game.open();
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, values] of Object.entries(CHOICES)) {
      const settings = JSON.stringify({ version: 1, data: { mode: null, values, keys: [] } });
      await page.evaluate((text) => localStorage.setItem("fourfall:settings", text), settings);
      await game.reload();
      await game.start({ mode: "zen", queue: "I", board: Array(4).fill("IOTSZJLGG.") });
      await game.keys("ArrowUp KeyF");
      await sleep(1000);

      const beforeClear = await busy();
      await game.keys("Space");
      (figures[`${name}: ms for a first perfect clear`] ??= []).push((await busy()) - beforeClear);
      if ((await game.state()).lines !== 4) throw new Error("that was not a four-row clear");
      await sleep(3000);

      const [beforeKeys, start] = [await busy(), performance.now()];
      for (let count = 1; count <= 50; count++) {
        await page.keyboard.press(KEYS[count % KEYS.length], { delay: 40 });
        await sleep(Math.max(0, start + 100 * count - performance.now()));
      }
      (figures[`${name}: ms a second at ten keys a second`] ??= []).push(((await busy()) - beforeKeys) / 5);
    }
  }
  for (const [name, all] of Object.entries(figures)) {
    const sorted = all.toSorted((a, b) => a - b).map((figure) => figure.toFixed(1));
    console.log(`${name}: ${sorted[ROUNDS >> 1]} (${sorted[0]} to ${sorted.at(-1)})`);
  }
});
