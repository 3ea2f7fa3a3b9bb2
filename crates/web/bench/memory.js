// The page's memory over an hour of the game's own time. So that it takes minutes, each of the
// page's timers rings at once and moves its clock on, and the bot thinks as level 7 does.
import { setTimeout as sleep } from "node:timers/promises";
import { withGame } from "./browser.js";

await withGame(async (page, game) => {
  await page.addInitScript(() => {
    const [load, ask, { port1, port2 }] = [WebAssembly.instantiateStreaming, Worker.prototype.postMessage, new MessageChannel()];
    let [time, alarm] = [1e6, undefined];
    const set = (then, ms) => ((alarm = [then, time + ms]), port2.postMessage(0), 1);
    port1.addEventListener("message", () => {
      const [then, due] = alarm ?? [];
      alarm = undefined;
      then?.((time = Math.max(time, due)));
    });
    port1.start();
    performance.now = () => time;
    addEventListener("keydown", () => {
      Object.assign(window, { setTimeout: set, requestAnimationFrame: (then) => set(then, 17) });
      window.clearTimeout = window.cancelAnimationFrame = () => (alarm = undefined);
    });
    Worker.prototype.postMessage = function (question) {
      ask.call(this, question.replace('"level":9', '"level":6'));
    };
    WebAssembly.instantiateStreaming = (...all) => load(...all).then((loaded) => ((window.wasm = loaded.instance.exports), loaded));
  });
  await game.open("#mode=zen");
  await game.keys("KeyB");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  for (const minute of [1, 15, 30, 45, 60]) {
    while ((await game.state()).time < minute * 60_000) await sleep(200);
    await devtools.send("HeapProfiler.collectGarbage");
    const metrics = Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
    const own = await page.evaluate(() => window.wasm.memory.buffer.byteLength);
    const bot = await page.workers()[0].evaluate("loaded.then((exports) => exports.memory.buffer.byteLength)");
    const [heap, wasm, worker] = [metrics.JSHeapUsedSize, own, bot].map((bytes) => (bytes / 1e6).toFixed(1));
    console.log(`minute ${minute}, piece ${(await game.state()).pieces}: heap ${heap} MB, wasm ${wasm} MB, bot ${worker} MB, ${metrics.Nodes} nodes`);
  }
});
