// Whether keys are drawn by the next frame, and how many frames a four-row clear drops.
import { setTimeout as sleep } from "node:timers/promises";
import { withGame } from "./browser.js";

await withGame(async (page, game) => {
  await page.addInitScript(() => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    let paints = 0;
    CanvasRenderingContext2D.prototype.fillRect = function (...all) {
      paints++;
      fillRect.apply(this, all);
    };
    window.inNextFrame = [];
    addEventListener("keydown", () => {
      const before = paints;
      requestAnimationFrame(() => window.inNextFrame.push(paints > before));
    });
  });
  await game.open();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await game.start({ mode: "zen", queue: "T" });
  for (let press = 0; press < 200; press++) await page.keyboard.press(["ArrowLeft", "ArrowRight", "ArrowUp"][press % 3], { delay: 40 });
  const drawn = await page.evaluate(() => window.inNextFrame);
  console.log(`keys: ${drawn.filter(Boolean).length} of ${drawn.length} drawn by the next frame`);

  const gaps = [];
  for (let clear = 0; clear < 20; clear++) {
    await game.start({ mode: clear % 2 ? "classic" : "marathon", queue: "I", board: Array(12).fill("IOTSZJLGG.") });
    await game.keys("ArrowUp KeyF");
    await sleep(300);
    const watching = page.evaluate(async () => {
      const times = [];
      while (times.length < 45) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, index) => time - times[index]);
    });
    await sleep(100);
    await game.keys("Space");
    gaps.push(...(await watching));
    if ((await game.state()).lines !== 4) throw new Error("that was not a four-row clear");
  }
  console.log(`four-row clears: ${gaps.filter((gap) => gap > 25).length} frames dropped of ${gaps.length}, at a quarter of the processor`);
});
