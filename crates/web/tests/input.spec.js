// Gamepads, layouts, focus, and fingers that were meant for something else.
import { expect, test } from "./site.js";

const middle = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};
const tapAt = async (game, [x, y], time) => {
  await game.touch("touchStart", [{ x, y }], time);
  await game.touch("touchEnd", [], time + 30);
};
const isFocusOnSelection = (page) => page.evaluate(() => Boolean(document.activeElement.closest(".selected")));

// These stand in for a DualShock with no standard mapping, beside a throttle and an idle pad.
test("the first of three devices plays by its hat, starts the sound, and pauses when lost", async ({ page, game }) => {
  await page.addInitScript(() => {
    const [hat, throttle, idle] = [[0, 0, 0, -1, -1, 0, 0, 0, 0, 1.28571], [-1, 0], [0, 0]].map((axes) => ({
      mapping: "",
      axes,
      buttons: Array.from({ length: 14 }, () => ({ pressed: false })),
    }));
    window.pads = [hat, throttle, idle];
    navigator.getGamepads = () => window.pads;
    window.AudioContext = class extends AudioContext {
      state = "suspended";
      resume() {
        window.hasSound = true;
        return Promise.resolve();
      }
    };
  });
  await game.open("#mode=zen");
  await page.evaluate(() => (window.pads[0].buttons[0].pressed = true));
  await game.reaches({ screen: "playing" });
  expect([await page.evaluate(() => window.hasSound), (await game.replay()).inputs]).toEqual([true, []]);
  await page.evaluate(() => (window.pads[0].axes[9] = 0.71429));
  await expect.poll(game.column).toBe(0);
  await page.evaluate(() => (window.pads[0] = null));
  await game.reaches({ screen: "paused" });
});

// The layout map and the events stand in for a French keyboard.
test("on AZERTY, keys are named as printed and Ctrl+Z undoes", async ({ page, game }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = () => Promise.resolve(new Map([["KeyZ", "w"]]));
  });
  await game.open();
  await game.start({ mode: "practice" });
  await expect(page.locator('[data-button="ccw"] kbd')).toHaveText("W");
  await game.keys("Space");
  await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z", ctrlKey: true })));
  await game.reaches({ pieces: 0 });
});

// The events stand in for Windows, which reports only the later release.
test("letting go of both Shifts releases both", async ({ page, game }) => {
  await page.addInitScript(() => {
    const data = { mode: null, values: [], keys: [["left", ["ShiftLeft"]]] };
    localStorage.setItem("fourfall:settings", JSON.stringify({ version: 1, data }));
  });
  await game.open();
  await game.start({ mode: "zen" });
  await page.evaluate(() => {
    for (const code of ["ShiftLeft", "ShiftRight"]) dispatchEvent(new KeyboardEvent("keydown", { code, shiftKey: true }));
    dispatchEvent(new KeyboardEvent("keyup", { code: "ShiftRight" }));
  });
  expect((await game.replay()).inputs.map(([, word]) => word)).toEqual(["+left", "hold", "-left"]);
});

test("the focus is the selection, and a value can be typed", async ({ page, game }) => {
  await game.open();
  await game.go("Versus");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp"]) {
    await game.keys(key);
    expect(await isFocusOnSelection(page)).toBe(true);
  }
  await game.keys("Escape");
  await game.button("Settings").click();
  await game.button("Handling").click();
  const [das, arr] = ["DAS", "ARR"].map((name) => page.getByRole("slider", { name, exact: true }));
  await arr.focus();
  await game.keys("Home");
  await page.getByText("DAS", { exact: true }).click();
  await page.keyboard.type("95");
  // The thumb is at the left end, so this click does not move it.
  await arr.click({ position: { x: 4, y: 8 } });
  await game.keys("ArrowRight");
  expect([await das.inputValue(), await arr.inputValue(), await isFocusOnSelection(page)]).toEqual(["95", "1", true]);
});

test("the hints for pause and restart can be clicked", async ({ game }) => {
  await game.open();
  await game.start({ mode: "sprint" });
  await game.keys("Space");
  await game.button("Esc pause").click();
  await game.reaches({ screen: "paused", pieces: 1 });
  await game.button("R restart").click();
  await game.reaches({ pieces: 0 });
});

test("a finger that starts on a slider scrolls, unless it goes sideways or only taps @phone", async ({ page, game }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await game.open();
  await game.button("Settings").tap();
  const slider = page.getByRole("slider", { name: "Music volume" });
  const drag = async (dx, dy) => {
    await slider.scrollIntoViewIfNeeded();
    const [x, y] = await middle(slider);
    await game.touch("touchStart", [{ x, y }]);
    for (let step = 1; step <= 8; step++) await game.touch("touchMove", [{ x: x + dx * step, y: y + dy * step }]);
    await page.waitForTimeout(200);
    await game.touch("touchEnd", []);
    return Number(await slider.inputValue());
  };
  expect(await drag(1, 10)).toBe(0);
  expect(await drag(0, 0)).toBe(50);
  expect(await drag(10, 1)).toBeGreaterThan(70);
  await expect(slider).toHaveAttribute("aria-valuetext", `${await slider.inputValue()}%`);
});

test("a double click on a door or a mode only opens it", async ({ page, game }) => {
  const doubleClick = async (name, part) => {
    await page.waitForTimeout(600);
    const { x, y, width, height } = await game.button(name).boundingBox();
    await page.mouse.dblclick(x + width * part, y + height / 2);
    return (await game.state()).screen;
  };
  await game.open();
  for (const part of [0.1, 0.92]) {
    expect(await doubleClick("Solo", part)).toBe("solo");
    for (const mode of ["Easy Spin", "Marathon"]) {
      const before = await game.button(mode).textContent();
      expect(await doubleClick(mode, part)).toBe("mode");
      await game.keys("Escape");
      await expect(game.button(mode)).toHaveText(before);
    }
    await game.keys("Escape");
  }
});

test("a finger that taps on as the game ends does not play again @phone", async ({ page, game }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await game.open();
  await game.start({ mode: "classic" });
  await game.lose();
  const place = await middle(game.button("Play again"));
  await game.start({ mode: "classic" });
  const start = Date.now();
  await tapAt(game, place, start);
  await game.lose();
  for (const later of [400, 800, 1200]) await tapAt(game, place, start + later);
  await game.reaches({ screen: "over" });
  await tapAt(game, place, start + 3000);
  await game.reaches({ screen: "playing" });
});

test("a second tap on Pause does not press what takes its place @phone", async ({ game }) => {
  await game.open();
  await game.start({ mode: "zen" });
  const [place, start] = [await middle(game.button("Pause")), Date.now()];
  await tapAt(game, place, start);
  await game.reaches({ screen: "paused" });
  await tapAt(game, place, start + 200);
  await expect(game.button("Mute")).toBeVisible();
  await tapAt(game, place, start + 1000);
  await expect(game.button("Unmute")).toBeVisible();
});
