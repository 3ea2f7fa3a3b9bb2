// A game's result and its review, at their fullest.
import { execFileSync } from "node:child_process";
import { BINARY, expect, test } from "./site.js";
import { tourBy } from "./tour.js";

const fourfall = (words) => JSON.parse(execFileSync(BINARY, words.split(" ")));

/** The bot's Sprint, with a pause of two seconds before every 20th piece. */
function hesitantSprint() {
  const replay = fourfall("bot sprint --seed 3 --nodes 300");
  let pieces = 0;
  replay.inputs = replay.inputs.map(([at, word]) => [at + 2000 * Math.floor((word === "drop" ? pieces++ : pieces) / 20), word]);
  delete replay.end;
  return replay;
}

test("a result leads to its evidence, and both fit and pass axe @both", async ({ page, game }, { project }) => {
  test.setTimeout(120_000);
  const { check, choose, pressFor, faults } = tourBy({ ...game, page }, project);
  await game.open();
  await game.start(hesitantSprint());
  await check("over");
  await expect(page.getByText("Where the time went")).toBeVisible();
  await expect(page.locator(".split")).toHaveCount(4);
  await expect(page.locator(".advice")).toContainText(/hesitation\d pauses cost/);

  await pressFor("KeyR", "countdown");
  await game.start(hesitantSprint());
  await game.button("See the first").click();
  await expect(page.getByText(/^It took 2\.\d s of thinking/)).toBeVisible();
  await check("review", "the habit");
  await choose("What to work on");
  await expect(page.getByText("Where the time went")).toBeVisible();
  await check("review", "time");
  const { width } = await page.locator("canvas").boundingBox();
  expect(width).toBeGreaterThan(220);
  expect(faults).toEqual([]);
});

test("a round has a column for each side, and its review has both wells @both", async ({ page, game }, { project }) => {
  test.setTimeout(120_000);
  const { check, pressFor, faults } = tourBy({ ...game, page }, project);
  await game.open();
  await game.start({ mode: "versus" });
  await game.lose();
  await expect(page.locator(".names")).toHaveText("YouBot");
  await check("over");
  await pressFor("KeyV", "review");
  await expect(page.getByText("The turning point")).toBeAttached({ timeout: 30_000 });
  await expect(page.locator("canvas:visible")).toHaveCount(2);
  await check("review");
  expect(faults).toEqual([]);
});

test("a result and the records have room for how a habit is going @both", async ({ page, game }, { project }) => {
  test.setTimeout(120_000);
  const { check, choose, pressFor, faults } = tourBy({ ...game, page }, project);
  await game.open();
  for (let played = 0; played < 6; played++) {
    await game.start({ mode: "marathon" });
    await game.lose();
  }
  await expect(page.locator(".advice")).toContainText("in your last 3 games");
  await check("over");
  await pressFor("Escape", "menu");
  await choose("Records");
  await expect(page.getByText("Work on this next: holes")).toBeAttached();
  await check("records");
  expect(faults).toEqual([]);
});
