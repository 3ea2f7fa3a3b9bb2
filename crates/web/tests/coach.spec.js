// The coach, from a game's end to a better placement.
import { decoder } from "tetris-fumen";
import { expect, test } from "./site.js";

test("game over, review, try again, undo, and a better placement @both", async ({ page, game }) => {
  await game.open();
  await game.start({ mode: "marathon", queue: "TSSZZOO", board: ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"] });
  await game.lose();
  await game.button("Review").click();
  await expect(page.getByText(/mistakes in \d+ pieces/)).toBeVisible({ timeout: 30_000 });
  await game.keys("ArrowLeft ".repeat(14).trim());
  await expect(page.getByText(/Missed a T-spin double.*Red was played/)).toBeVisible();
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
  await game.button("Copy as a fumen").click();
  await expect(page.getByRole("status")).toContainText("copied");
  const [{ field, comment }] = decoder.decode(await page.evaluate(() => navigator.clipboard.readText()));
  expect([field.str({ garbage: false }), comment]).toEqual(["IOTSZJL__X\nXX_XXXXXXX", "#Q=[I](T)SZOJL"]);
  await game.keys("Control+KeyV");
  await expect(page.getByText("#Q=[I](T)SZOJL")).toBeVisible();
});
