// Whether a long history costs anything: starting, Records and saving with few games and with many,
// and how the time of an import grows. Each history has a profile of its own, on disk.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { gameIn, serve } from "../tests/site.js";

/** @import { Page } from "@playwright/test" */
/** @typedef {ReturnType<typeof gameIn>} Game */

const FOURFALL = process.argv[2] ?? "target/release/fourfall";
const [IMPORTED, COMPARED, ROUNDS] = [[50, 5000, 12_500, 50_000], [50, 50_000], 5];
/** Each mode, and the most pieces that a game of it has here. */
const MODES = { marathon: 250, sprint: 110, ultra: 200, dig: 50, classic: 150 };

/** @type {(words: string, input?: string) => string} */
const fourfall = (words, input) => execFileSync(FOURFALL, words.split(" "), { input, encoding: "utf8" }).trim();
/** @param {number[]} samples */
const median = (samples) => samples.toSorted((one, other) => one - other)[samples.length >> 1];

/**
 * A game by the bot, at the uneven pace of a person, which takes more room.
 * @param {[string, number]} game
 */
function sample([mode, pieces]) {
  /** @type {{ inputs: unknown[][] }} */
  const replay = JSON.parse(fourfall(`bot ${mode} --pieces ${pieces} --nodes 1`));
  const inputs = replay.inputs.map(([, ...input], index) => [index * 140 + ((index * 37) % 100), ...input]);
  const time = inputs.length * 140;
  return { record: { mode, goal: 10, time, pieces }, link: fourfall("link -", JSON.stringify({ ...replay, inputs, end: time })).replace(/^.*#/, "#") };
}

/**
 * @param {number} games
 * @param {ReturnType<typeof sample>[]} samples
 */
function exportOf(games, samples) {
  const items = Array.from({ length: games }, (_, seed) => {
    const { record, link } = samples[seed % samples.length];
    const [date, score] = [Date.UTC(2025, 0) + seed * 600_000, (seed * 7919) % 100_000];
    const data = { ...record, seed, date, score, won: true, lines: 40, splits: [9000, 18_000, 27_000, 36_000] };
    return [[`record-${date}-${seed}`, { version: 1, data }], [`replay-${date}-${seed}`, { version: 1, data: link }]];
  });
  return JSON.stringify({ fourfall_data: 1, items: items.flat() });
}

/** For the page to run. It notes when the game started, when the archive last answered, and each figure of progress. */
function watch() {
  window.seen = { percents: new Set(), started: 0, answered: 0 };
  Object.defineProperty(window, "fourfall", {
    configurable: true,
    set(value) {
      window.seen.started = performance.now();
      Object.defineProperty(window, "fourfall", { value });
    },
  });
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...all) {
    const made = transaction.apply(this, all);
    made.addEventListener("complete", () => (window.seen.answered = performance.now()));
    return made;
  };
}

/**
 * For the page to run. The ms from a click until a frame has been drawn with these words.
 * @param {string[]} click
 */
async function timeClick([label, words]) {
  const button = [...document.querySelectorAll("button")].find(({ textContent }) => textContent.startsWith(label));
  if (!button) throw new Error(`there is no ${label} button`);
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  button.click();
  do await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  while (!document.body.textContent.includes(words));
  return performance.now() - start;
}

/**
 * @param {string} folder
 * @param {(page: Page, game: Game) => Promise<void>} measure
 */
async function withProfile(folder, measure) {
  /** @type {Parameters<typeof chromium.launchPersistentContext>[1]} */
  const options = { executablePath: process.env.FOURFALL_BROWSER, args: ["--disable-gpu"], serviceWorkers: "block", viewport: { width: 1280, height: 800 } };
  const context = await chromium.launchPersistentContext(folder, options);
  try {
    const [page] = context.pages();
    await page.addInitScript(watch);
    const game = gameIn(page, server.address);
    await game.open();
    return await measure(page, game);
  } finally {
    await context.close();
  }
}

/**
 * @param {Page} page
 * @param {Game} game
 * @param {string} file
 * @param {number} games
 */
async function timeImport(page, game, file, games) {
  await game.button("Settings").click();
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), game.button("Import").click()]);
  const start = performance.now();
  await picker.setFiles(file);
  const outcome = await page.waitForFunction(() => {
    const said = document.querySelector("[role=status]")?.textContent ?? "";
    if (said.startsWith("Importing")) window.seen.percents.add(said);
    return /imported/i.test(said) && { said, steps: window.seen.percents.size };
  }, null, { polling: 50, timeout: 300_000 });
  const ms = performance.now() - start;
  const { said, steps } = /** @type {{ said: string, steps: number }} */ (await outcome.jsonValue());
  if (said.replace(/\D/g, "") !== String(games)) throw new Error(said);
  const [megabytes, seconds] = [statSync(file).size / 1e6, ms / 1000].map((figure) => figure.toFixed(1));
  console.log(`import of ${games} games, ${megabytes} MB: ${seconds} s, ${(ms / games).toFixed(2)} ms a game, ${steps} steps of progress, load ${loadavg()[0]}`);
}

/**
 * The gaps between frames, from just before a key until its saving is long over.
 * @param {Page} page
 * @param {string} key
 */
async function framesAround(page, key) {
  const watching = page.evaluate(async () => {
    /** @type {number[]} */
    const times = [];
    while (times.length < 40) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  });
  await sleep(100);
  await page.keyboard.press(key);
  const gaps = await watching;
  return { longest: Math.max(...gaps), dropped: gaps.filter((gap) => gap > 25).length };
}

/**
 * @param {Page} page
 * @param {Game} game
 */
async function round(page, game) {
  await page.goto("about:blank");
  await game.open("#mode=marathon");
  await sleep(500);
  const { started, answered } = await page.evaluate(() => window.seen);
  const records = await page.evaluate(timeClick, ["Records", "Recent"]);
  await game.keys("Escape");
  const replays = await page.evaluate(timeClick, ["Replays", "Sprint ·"]);
  await game.keys("Escape");

  await game.button("Play").click();
  await game.keys("Space Space Space");
  await sleep(300);
  const pause = await framesAround(page, "Escape");
  await game.reaches({ screen: "paused" });
  await game.keys("Escape");
  await game.reaches({ screen: "playing" });
  while ((await game.state()).board.length < 15) await game.keys("Space");
  let end;
  do end = await framesAround(page, "Space");
  while ((await game.state()).screen !== "over");
  return {
    "start, ms": started,
    "start with records read, ms": Math.max(started, answered),
    "Records, ms": records,
    "Replays, ms": replays,
    "pause, longest frame, ms": pause.longest,
    "pause, frames dropped": pause.dropped,
    "end, longest frame, ms": end.longest,
    "end, frames dropped": end.dropped,
  };
}

const [server, folder] = [await serve(), mkdtempSync(join(tmpdir(), "fourfall-"))];
try {
  const [samples, file] = [Object.entries(MODES).map(sample), join(folder, "export.json")];
  for (const games of IMPORTED) {
    writeFileSync(file, exportOf(games, samples));
    await withProfile(join(folder, String(games)), (page, game) => timeImport(page, game, file, games));
  }
  for (const games of COMPARED) {
    /** @type {Record<string, number>[]} */
    const rounds = [];
    await withProfile(join(folder, String(games)), async (page, game) => {
      while (rounds.length < ROUNDS) rounds.push(await round(page, game));
    });
    console.log(`with ${games} games, the median of ${ROUNDS} (and the most), load ${loadavg()[0]}:`);
    for (const name of Object.keys(rounds[0])) {
      const figures = rounds.map((all) => Math.round(all[name]));
      console.log(`  ${name}: ${median(figures)} (${Math.max(...figures)})`);
    }
  }
} finally {
  server.close();
  rmSync(folder, { recursive: true });
}
