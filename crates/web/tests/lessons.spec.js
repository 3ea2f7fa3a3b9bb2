// The first lesson, from a first visit to its check, by fingers alone.
import { expect, test } from "./site.js";

/** Its three steps, each with what follows it. */
const STEPS = [["left left drop", "Next"], ["cw right right drop", "On to the check"], ["right right right drop cw cw left left drop", "Lesson 2"]];

/** A tap on what has only just appeared is dropped, so it is made until it counts. */
async function tapThrough(game, name, screen) {
  await expect(async () => {
    if ((await game.state()).screen !== screen) await game.button(name).tap({ timeout: 1000 });
    expect((await game.state()).screen).toBe(screen);
  }).toPass({ intervals: [300] });
}

async function passFirstLesson(page, game, press) {
  for (const [words, next] of STEPS) {
    for (const word of words.split(" ")) await press(word);
    await game.reaches({ screen: "over" });
    await tapThrough(game, next, "playing");
  }
  await expect(page.locator(".instructions")).toContainText("Fill the low places first.");
}

test("the first lesson is passed with the buttons, and is remembered @phone", async ({ page, game }) => {
  await game.open();
  await tapThrough(game, "Learn to play", "playing");
  await expect(page.locator(".instructions")).toContainText("The arrow buttons move it.");
  await passFirstLesson(page, game, (word) => page.locator(`[data-button="${word}"]`).tap());
  await tapThrough(game, "Pause", "paused");
  await tapThrough(game, "Quit", "menu");
  await game.reload();
  await expect(game.button("Learn")).toContainText("Lesson 2: Stacking flat");
  await expect(game.button("Learn to play")).toBeHidden();
});

test("the first lesson is passed by gestures @phone", async ({ page, game }) => {
  await game.open();
  await game.go("Settings > Touch controls > Back");
  await tapThrough(game, "Learn to play", "playing");
  await expect(page.locator(".instructions")).toContainText("Flick down to drop it.");
  const cell = (await page.locator("canvas").boundingBox()).width / 10;
  const strokes = { left: [-1.4 * cell, 0, 200], right: [1.4 * cell, 0, 200], cw: [0, 0, 50], drop: [0, 200, 100] };
  await passFirstLesson(page, game, async (word) => {
    const [dx, dy, ms] = strokes[word];
    const start = Date.now() - ms;
    await game.touch("touchStart", [{ x: 200, y: 200 }], start);
    for (let step = 1; step <= 5; step++) await game.touch("touchMove", [{ x: 200 + (dx * step) / 5, y: 200 + (dy * step) / 5 }], start + (ms * step) / 5);
    await game.touch("touchEnd", [], start + ms);
  });
});
