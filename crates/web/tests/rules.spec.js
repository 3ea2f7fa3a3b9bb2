// League, Retro and Master on the page.
import { expect, test } from "./site.js";

test("a link chooses Retro or Master, and a script can start any rules", async ({ page, game }) => {
  for (const mode of ["retro", "master"]) {
    await game.open(`#mode=${mode}&seed=7`);
    await game.reaches({ screen: "menu" });
    await game.keys("Enter");
    expect(await game.replay()).toMatchObject({ fourfall: 2, mode, seed: 7 });
  }
  await game.start({ mode: "master", level: 500 });
  expect(await game.state()).toMatchObject({ grade: "9", level: 500, ghost: null });
  await game.start({ mode: "sprint", rules: "league" });
  await expect(page.locator(".title")).toHaveText("Sprint · League");
  await game.start({ mode: "sprint" });
  expect(await game.replay()).toMatchObject({ fourfall: 1 });
  await expect(game.start({ mode: "retro", level: 20 })).rejects.toThrow(/level/);
});

test("Retro has only its five buttons, and holding soft drop locks a piece @phone", async ({ page, game }) => {
  await game.open();
  await game.start({ mode: "retro" });
  const buttons = await page.locator("[data-button]").evaluateAll((all) => all.map((one) => one.dataset.button));
  expect(buttons).toEqual(["left", "right", "soft", "cw", "ccw"]);
  await game.touch("touchStart", [await game.middleOf("soft")]);
  await game.reaches({ pieces: 1 });
});

test("in Master, a finger that stays on a turn turns the next piece as it appears @phone", async ({ game }) => {
  await game.open();
  await game.start({ mode: "master", queue: "OI" });
  await game.touch("touchStart", [await game.middleOf("cw")]);
  await game.keys(Array(19).fill("ArrowDown").join(" "));
  await game.reaches({ pieces: 1, piece: { kind: "I" } });
  const { piece } = await game.state();
  expect(new Set(piece.cells.map(([x]) => x)).size).toBe(1);
});
