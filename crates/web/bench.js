// Measures the built site in Chromium:  node bench.js frames|review|memory
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { gameIn, serve } from "./tests/site.js";

/** @typedef {import("@playwright/test").Page} Page @typedef {ReturnType<typeof gameIn>} Game */

/** @param {Page} page @param {Game} game */
async function frames(page, game) {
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
}

/** @param {Page} page @param {Game} game */
async function review(page, game) {
  await game.open();
  const times = [];
  for (const seed of [1, 2, 3, 4, 5]) {
    const replay = execFileSync("target/release/fourfall", `bot marathon --seed ${seed} --pieces 100 --nodes 1`.split(" "));
    await page.evaluate((it) => window.fourfall.load(it), String(replay));
    const start = performance.now();
    await game.keys("KeyV");
    await page.waitForFunction(() => document.querySelector(".heading")?.textContent.includes("in 100 pieces"));
    times.push(((performance.now() - start) / 1000).toFixed(1));
  }
  console.log(`reviews of 100 pieces: ${times.join(", ")} s`);
}

/**
 * An hour of the game's own time. So that it takes minutes, each of the page's timers rings at once
 * and moves its clock on, and the bot thinks as level 7 does.
 * @param {Page} page @param {Game} game
 */
async function memory(page, game) {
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
    WebAssembly.instantiateStreaming = (...all) => load(...all).then((it) => ((window.wasm = it.instance.exports), it));
  });
  await game.open("#mode=zen");
  await game.keys("KeyB");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  for (const minute of [1, 15, 30, 45, 60]) {
    while ((await game.state()).time < minute * 60_000) await sleep(200);
    await devtools.send("HeapProfiler.collectGarbage");
    const metrics = Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map((it) => [it.name, it.value]));
    const own = await page.evaluate(() => window.wasm.memory.buffer.byteLength);
    const bot = await page.workers()[0].evaluate("loaded.then((it) => it.memory.buffer.byteLength)");
    const [heap, wasm, worker] = [metrics.JSHeapUsedSize, own, bot].map((bytes) => (bytes / 1e6).toFixed(1));
    console.log(`minute ${minute}, piece ${(await game.state()).pieces}: heap ${heap} MB, wasm ${wasm} MB, bot ${worker} MB, ${metrics.Nodes} nodes`);
  }
}

const [server, browser] = [await serve(), await chromium.launch({ executablePath: process.env.FOURFALL_BROWSER, args: ["--disable-gpu"] })];
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await { frames, review, memory }[process.argv[2]](page, gameIn(page, server.address));
} finally {
  await browser.close();
  server.close();
}
