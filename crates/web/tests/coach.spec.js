// The coach, from a game's end to a better placement.
import { execFileSync } from "node:child_process";
import { decoder } from "tetris-fumen";
import { BINARY, expect, test } from "./site.js";

test("game over, review, try again, undo, and a better placement @both", async ({ page, game }) => {
  await game.open();
  await game.start({ mode: "marathon", queue: "TSSZZOO", board: ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"] });
  await game.lose();
  await game.button("Review").click();
  await expect(page.getByText(/mistakes in \d+ pieces/)).toBeVisible({ timeout: 30_000 });
  await game.keys("ArrowLeft ".repeat(14).trim());
  await expect(page.getByText(/Missed a T-spin double.*Better is the T/)).toBeVisible();
  await expect(page.locator("canvas")).toBeVisible();

  await game.button("Try again from here").click();
  await game.keys("Space Control+KeyZ");
  await game.reaches({ pieces: 0, piece: { kind: "T", cells: [[3, 19], [4, 19], [4, 20], [5, 19]] } });
  await game.keys("KeyX KeyD KeyX Space");
  await expect(page.getByText("The best")).toBeVisible();
});

test("a position copied as a fumen is read by the reference decoder, and pastes back", async ({ context, page, game }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await game.start({ mode: "practice", queue: "TSZOJL", hold: "I", board: ["IOTSZJL..G", "GG.GGGGGGG"] });
  await game.keys("Escape");
  await game.button("Copy a fumen").click();
  await expect(page.getByRole("status")).toContainText("copied");
  const [{ field, comment }] = decoder.decode(await page.evaluate(() => navigator.clipboard.readText()));
  expect([field.str({ garbage: false }), comment]).toEqual(["IOTSZJL__X\nXX_XXXXXXX", "#Q=[I](T)SZOJL"]);
  await game.keys("Control+KeyV");
  await expect(page.getByText("#Q=[I](T)SZOJL")).toBeVisible();
});

test("a replay gets the same review as on the command line", async ({ page, game }) => {
  const fourfall = (words, input) => JSON.parse(execFileSync(BINARY, words.split(" "), { input }));
  const replay = fourfall("bot versus --seed 3 --pieces 40 --nodes 1");
  // Without its turns to the left, the game has plenty of mistakes.
  replay.inputs = replay.inputs.filter(([, word]) => word !== "ccw");
  const native = fourfall("review - --json", JSON.stringify(replay));
  expect(native.mistakes.length).toBeGreaterThan(3);

  await page.addInitScript(() => {
    window.verdicts = [];
    window.Worker = class extends Worker {
      listens = this.addEventListener("message", ({ data }) => window.verdicts.push(JSON.parse(data).Verdict[1]));
    };
  });
  await game.open();
  await page.evaluate((played) => window.fourfall.load(played), replay);
  await game.keys("KeyV");
  await expect(page.locator(".heading")).toContainText(`${native.accuracy}%${native.mistakes.length} mistakes`, { timeout: 30_000 });
  const verdicts = (await page.evaluate(() => window.verdicts)).map((verdict, index) => ({ ...verdict, piece: index + 1 }));
  expect(verdicts.map(({ cost }) => cost)).toEqual(native.costs);
  const mistakes = verdicts.filter((verdict) => verdict.mistake).map(({ piece, mistake }) => [piece, mistake.better.cells, mistake.cells]);
  expect(mistakes).toEqual(native.mistakes.toSorted((a, b) => a.piece - b.piece).map(({ piece, better, cells }) => [piece, better, cells]));
});

test("a well painted by dragging is the one that is practised @both", async ({ page, game }) => {
  await game.open();
  await game.go("Learn > Set up a position");
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const middleOf = (column) => [x + (width * (column + 0.5)) / 10, y + height - width / 20];
  await page.mouse.move(...middleOf(0));
  await page.mouse.down();
  await page.mouse.move(...middleOf(5), { steps: 10 });
  await page.mouse.up();
  await page.getByRole("button", { name: "I", exact: true }).click();
  await game.button("Practise").click();
  await game.reaches({ board: ["GGGGGG...."], piece: { kind: "I" } });
});

test("a puzzle comes from the worker, with a hint", async ({ page, game }) => {
  await game.open();
  await game.go("Learn > Drills > Perfect clears");
  await expect(page.getByText("Empty the well, within 3 pieces.")).toBeVisible();
  await game.keys("KeyH");
  await expect(page.locator(".instructions")).toContainText("Space drop");
});
