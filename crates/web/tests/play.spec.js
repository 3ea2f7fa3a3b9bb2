// Whole games, with real keys, mouse and fingers.
import { expect, test } from "./site.js";

const KEYS = { left: "ArrowLeft", right: "ArrowRight", drop: "Space" };

/** A hand goes on pressing where a button was, after the result has taken its place. */
function pointing(game, pressAt) {
  const places = {};
  return async (word) => pressAt((places[word] ??= await game.middleOf(word)));
}

const hands = {
  keys: (page) => ({
    press: (word) => page.keyboard.press(KEYS[word]),
    choose: (name) => page.keyboard.press(name === "Pause" ? "Escape" : "Enter"),
  }),
  mouse: (page, game) => ({
    press: pointing(game, ({ x, y }) => page.mouse.click(x, y)),
    choose: (name) => game.button(name).click(),
  }),
  "touch @phone": (page, game) => ({
    press: pointing(game, ({ x, y }) => page.touchscreen.tap(x, y)),
    choose: (name) => game.button(name).tap(),
  }),
};

for (const [mode, points] of [["classic", 40], ["easy-spin", 1]]) {
  for (const [name, hand] of Object.entries(hands)) {
    test(`${mode} by ${name}: menu, clear, pause, game over, restart`, async ({ page, game }) => {
      const { press, choose } = hand(page, game);
      // Seed 0 deals I, I and O, which fill a row. A tap that stalls must not start to repeat.
      await game.open(`#mode=${mode}&seed=0`);
      await game.reaches({ screen: "menu" });
      await choose("Play");
      for (const column of [0, 4, 8]) {
        for (let at; (at = await game.column()) !== column; ) await press(at > column ? "left" : "right");
        await press("drop");
      }
      await game.reaches({ screen: "playing", lines: 1, score: points, board: ["........OO"] });

      await choose("Pause");
      const paused = await game.state();
      await page.waitForTimeout(300);
      expect(await game.state()).toEqual({ ...paused, screen: "paused" });
      await choose("Resume");

      while ((await game.state()).screen === "playing") await press("drop");
      await press("drop");
      await game.reaches({ screen: "over", status: "lost" });
      await expect(page.getByText("Game over")).toBeVisible();
      await choose("Play again");
      await game.reaches({ screen: "playing", pieces: 0, score: 0 });

      await game.reload();
      await game.button("Quit to the menu").click();
      await expect(page.getByText(`Best ${points}`)).toBeVisible();
    });
  }
}

test("a held key repeats at our rate, and takes its time from the event", async ({ page, game }) => {
  await game.open();
  await game.start({ mode: "zen", queue: "O", handling: { das: 150, arr: 50 } });
  // The page is too busy to hear either event until after both.
  await page.evaluate(() => {
    const events = [["keydown", 230], ["keyup", 300]].map(([type, wait]) => {
      const event = new KeyboardEvent(type, { code: "ArrowLeft" });
      while (performance.now() < event.timeStamp + wait);
      return event;
    });
    window.gap = events[1].timeStamp - events[0].timeStamp;
    events.forEach((event) => dispatchEvent(event));
  });
  const [[down], [up]] = (await game.replay()).inputs;
  expect(Math.abs(up - down - (await page.evaluate(() => window.gap)))).toBeLessThanOrEqual(1);
  expect(await game.column()).toBe(up - down < 250 ? 1 : 0);
});

test("keys go by position, and with Ctrl they are the browser's", async ({ page, game }) => {
  await game.open();
  await game.start({ mode: "zen", queue: "T" });
  await game.keys("Control+KeyZ");
  expect((await game.replay()).inputs).toEqual([]);
  await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyZ", key: "y" })));
  expect((await game.replay()).inputs).toMatchObject([[expect.any(Number), "ccw"]]);
});

for (const [target, type] of [["window", "blur"], ["document", "visibilitychange"]]) {
  test(`${type} pauses and releases every key`, async ({ page, game }) => {
    await game.open();
    await game.start({ mode: "zen" });
    await page.keyboard.down("ArrowDown");
    await page.evaluate(([to, name]) => window[to].dispatchEvent(new Event(name)), [target, type]);
    await game.reaches({ screen: "paused" });
    await game.keys("Enter Space");
    const { piece } = await game.state();
    await page.waitForTimeout(300);
    await game.reaches({ screen: "playing", piece });
  });
}

test("mute holds through a restart and a reload", async ({ page, game }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.notes = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await game.open();
  await game.keys("Enter Space KeyM");
  const heard = await notes();
  expect(heard).toBeGreaterThan(0);
  await game.keys("Space KeyR Space");
  expect(await notes()).toBe(heard);
  await game.reload();
  await game.keys("Enter Space");
  expect(await notes()).toBe(0);
  await expect(game.button("Unmute")).toBeVisible();
});

test("a gamepad works the menu and the game", async ({ page, game }) => {
  await page.addInitScript(() => {
    window.pad = { index: 0, axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  });
  const set = (index, pressed) => page.evaluate(([at, to]) => (window.pad.buttons[at].pressed = to), [index, pressed]);
  await game.open("#mode=zen");
  await set(0, true);
  await game.reaches({ screen: "playing" });
  await page.evaluate(() => (window.pad.axes[0] = -1));
  await expect.poll(game.column).toBe(0);
  await set(12, true);
  await game.reaches({ pieces: 1 });
});
