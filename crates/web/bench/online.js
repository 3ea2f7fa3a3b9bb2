// What playing online costs: a key's delay and the bytes in a duel, and frames among 99 other wells.
import { chromium } from "@playwright/test";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { playerIn } from "../tests/rooms.js";
import { lineTo, startServer } from "../tests/server.js";

/** @typedef {ReturnType<typeof playerIn>} Player */

const DELAY_MS = 250;
const SECONDS = 15;
/** It places just over a piece a second. */
const BOT_LEVEL = 5;
const FRAME_MS = 1000 / 60;
const WIGGLE = Array(8).fill(["ArrowLeft", "ArrowRight"]).flat();
/** Every key moves the piece. They go left and right in turn, so that the game lasts. */
const KEYS = ["ArrowLeft", "ArrowRight"].flatMap((way) => [...WIGGLE, way, way, way, "Space"]);

const options = /** @type {const} */ ({ rounds: { type: "string", default: "5" }, binary: { type: "string", default: "target/release/fourfall" } });
const { rounds, binary } = parseArgs({ options }).values;
const browser = await chromium.launch({ executablePath: process.env.FOURFALL_BROWSER, args: ["--disable-gpu"] });

/** @param {string} site */
const newPlayer = async (site) => playerIn(await browser.newPage({ viewport: { width: 1280, height: 800 } }), site);

/** For the page to run. It notes each frame's time, and whether each key was painted before its event ended. */
function watch() {
  window.watched = { frames: [], keys: [] };
  const { frames, keys } = window.watched;
  const well = /** @type {HTMLCanvasElement} */ (document.querySelector(".well canvas")).getContext("2d");
  if (!well) throw new Error("there is no well");
  const { drawImage } = well;
  let isPainted = false;
  well.drawImage = (/** @type {unknown[]} */ ...all) => ((isPainted = true), Reflect.apply(drawImage, well, all));
  addEventListener("keydown", () => (isPainted = false), { capture: true });
  addEventListener("keydown", () => keys.push(isPainted));
  requestAnimationFrame(function note(time) {
    frames.push(time);
    requestAnimationFrame(note);
  });
}

/** Ten keys a second. @param {Player} player */
async function play({ page, state }) {
  await page.evaluate(watch);
  const start = performance.now();
  for (let press = 0; press < 10 * SECONDS; press++) {
    await sleep(start + 100 * press - performance.now());
    await page.keyboard.press(KEYS[press % KEYS.length]);
  }
  const seconds = (performance.now() - start) / 1000;
  const { frames, keys: painted } = await page.evaluate(() => window.watched);
  const { screen, status } = await state();
  if (screen !== "battle" || status !== "playing") throw new Error("the player's game ended too soon");
  const due = Math.round((Math.max(...frames) - frames[0]) / FRAME_MS) + 1;
  return { seconds, drawn: (100 * painted.filter(Boolean).length) / painted.length, dropped: 100 * (1 - frames.length / due) };
}

/** Against a terminal's bot, over a slow line. @param {Awaited<ReturnType<typeof startServer>>} server */
async function duel(server) {
  const line = await lineTo(server.port, DELAY_MS);
  const player = await newPlayer(line.address);
  server.join(await player.makeRoom(), BOT_LEVEL);
  await player.members.nth(1).waitFor();
  await player.go("Start");
  await player.isPlaying();
  const before = { ...line.bytes };
  const { seconds, drawn } = await play(player);
  const [up, down] = [line.bytes.up - before.up, line.bytes.down - before.down];
  line.close();
  return { "% of keys drawn for the next frame": drawn, "bytes a second sent": up / seconds, "bytes a second received": down / seconds };
}

/** Another page hosts 99 bots, from its lobby. @param {Awaited<ReturnType<typeof startServer>>} server */
async function crowd(server) {
  const [host, player] = [await newPlayer(server.address), await newPlayer(server.address)];
  const settings = { version: 1, data: { mode: null, values: [["opponent", BOT_LEVEL - 1]], keys: [] } };
  await host.page.addInitScript((text) => localStorage.setItem("fourfall:settings", text), JSON.stringify(settings));
  const link = await host.makeRoom();
  await host.go("Just watch");
  await host.addBots(99);
  await host.members.getByText(`level ${BOT_LEVEL}`).nth(98).waitFor();
  await player.join(link);
  await host.go("Start");
  await host.reaches({ screen: "battle" });
  await host.keys("Escape");
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await player.isPlaying();
  const { drawn, dropped } = await play(player);
  const status = await player.status.innerText();
  if (!/^\d+ of 100 left/.test(status)) throw new Error(`the room did not keep up: ${status}`);
  return { "% of keys drawn for the next frame": drawn, "% of frames dropped": dropped };
}

/** @param {string} title @param {typeof duel | typeof crowd} round */
async function measure(title, round) {
  /** @type {Record<string, number>[]} */
  const results = [];
  while (results.length < Number(rounds)) {
    const server = await startServer({ binary });
    try {
      results.push(await round(server));
    } finally {
      await Promise.all([server.stop(), ...browser.contexts().map((context) => context.close())]);
    }
  }
  console.log(`${title}: median (least to most) of ${rounds} rounds`);
  for (const name of Object.keys(results[0])) {
    const sorted = results.map((result) => result[name]).toSorted((one, other) => one - other);
    const [least, median, most] = [0, sorted.length >> 1, sorted.length - 1].map((index) => sorted[index].toFixed(1));
    console.log(`  ${name}: ${median} (${least} to ${most})`);
  }
}

try {
  await measure(`A duel, with ${DELAY_MS} ms of delay each way`, duel);
  await measure("Among 99 other wells, at a quarter of the processor", crowd);
} finally {
  await browser.close();
}
