// What reaches the speakers. How each sound and piece is made is tested natively, in src/sound.
import { expect, test } from "./site.js";

/** Gives the peak of the last half second or so of the page's output, and when each buffer was due. */
async function listenTo(page, settings) {
  await page.addInitScript((values) => {
    localStorage.setItem("fourfall:settings", JSON.stringify({ version: 1, data: { mode: null, values, keys: [] } }));
    const [{ connect }, { start }] = [AudioNode.prototype, AudioBufferSourceNode.prototype];
    AudioNode.prototype.connect = function (next) {
      if (next instanceof AudioDestinationNode) window.ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      return connect.call(this, next);
    };
    window.starts = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      window.starts.push(when);
      start.call(this, when);
    };
  }, Object.entries(settings));
  const peak = () =>
    page.evaluate(() => {
      const samples = new Float32Array(32768);
      window.ear?.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    });
  return { peak, starts: () => page.evaluate(() => window.starts) };
}

const OFTEN = { intervals: [50], timeout: 20_000 };
const SILENT = 0.0005;

test("a key is heard with no buffer started, and then there is silence", async ({ page, game }) => {
  const { peak, starts } = await listenTo(page, { volume: 100 });
  await game.open();
  await game.start({ mode: "zen", queue: "T" });
  await expect.poll(() => game.keys("ArrowUp").then(peak), OFTEN).toBeGreaterThan(0.08);
  expect(await peak()).toBeLessThan(0.4);
  await expect.poll(peak, OFTEN).toBeLessThan(SILENT);
  expect(await starts()).toEqual([]);
});

test("the music plays beat after beat, stops for a pause, and goes on", async ({ page, game }) => {
  const { peak, starts } = await listenTo(page, { volume: 0, tune: 100 });
  await game.open();
  await game.keys("Enter");
  await expect.poll(async () => (await starts()).filter(Boolean).length, OFTEN).toBeGreaterThan(3);
  await expect.poll(peak, OFTEN).toBeGreaterThan(0.1);
  await game.keys("Escape");
  await expect.poll(peak, OFTEN).toBeLessThan(SILENT);
  await game.keys("Enter");
  await expect.poll(peak, OFTEN).toBeGreaterThan(0.1);
});

test("the device is opened at the menu, sleeps there, and wakes for each game", async ({ page, game }) => {
  await listenTo(page, {});
  const state = () => page.evaluate(() => window.ear?.context.state);
  await game.open();
  await expect.poll(state, OFTEN).toBe("suspended");
  await game.keys("Enter Space Escape");
  await expect.poll(state, OFTEN).toBe("running");
  await page.getByRole("button", { name: /menu/i }).first().press("Enter");
  await expect.poll(state, OFTEN).toBe("suspended");
  await game.keys("Enter");
  await expect.poll(state, OFTEN).toBe("running");
});
