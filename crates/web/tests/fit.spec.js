// Every screen, at every size.
import AxeBuilder from "@axe-core/playwright";
import { misfitsAtEverySize } from "./misfits.js";
import { expect, test } from "./site.js";

/** Five squares clear the well, over and over, for a score of eight figures. Then they pile up. */
function longGame() {
  const round = "wall-left drop wall-left right right drop drop wall-right left left drop wall-right drop".split(" ");
  const words = [...Array(340).fill(round).flat(), ...Array(11).fill("drop")];
  const inputs = words.map((word) => [0, word]);
  return { mode: "ultra", level: 20, queue: "O".repeat(2000), inputs };
}

test("every screen fits at every size @both", async ({ context, page, game }, { project }) => {
  test.setTimeout(240_000);
  const faults = [];
  const check = async (screen, name = screen) => {
    await game.reaches({ screen });
    faults.push(...(await misfitsAtEverySize(page, project)).map((fault) => `${name} ${fault}`));
  };
  const choose = (name) => game.button(name).click();
  const visit = async (name, screen) => {
    await choose(name);
    await check(screen);
    await game.keys("Escape");
  };
  const pasteNonsense = async () => {
    await page.evaluate(() => navigator.clipboard.writeText("v115@not a fumen"));
    await game.keys("Control+KeyV");
    await expect(page.locator(".notice")).not.toBeEmpty();
  };
  page.setDefaultTimeout(15_000);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);

  await game.open();
  await check("menu");
  await visit("About", "about");
  await visit("Help", "help");
  await choose("Settings");
  await check("settings");
  await visit("Handling", "handling");
  await visit("Controls", "controls");
  await game.keys("Escape");
  await choose("Solo");
  await check("solo");
  await visit("Marathon", "mode");
  await choose("Custom");
  await choose("Design a game");
  await choose("Name");
  await page.getByRole("textbox").fill("W".repeat(40));
  await game.keys("Enter KeyS");
  await check("design");
  await game.keys("KeyT");
  await check("design", "trying a design");
  await game.keys("Escape Escape");
  await check("custom");
  await game.keys("Escape");
  await game.go("Master > How Master works");
  await check("help", "Master's help");
  await game.keys("Escape Escape");
  await game.keys("Escape");
  await choose("Learn");
  await check("learn");
  await visit("Drills", "drills");
  await game.go("Lessons");
  await check("lessons");
  await game.go("3. Holes");
  await check("playing", "lesson");
  await game.keys("Escape");
  await game.go("Lessons > 1. First rows");
  await game.keys("ArrowLeft ArrowLeft Space");
  await check("over", "lesson's step");
  await game.keys("Escape Escape");
  await choose("Learn");
  await choose("Set up a position");
  await check("editor");
  await choose("Copy a fumen");
  await expect(page.getByRole("status")).toContainText("copied");
  await game.keys("Control+KeyV");
  await check("fumen");

  await game.start({ mode: "practice", queue: "TIOSZ", board: ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"] });
  await game.keys("KeyH");
  await expect(page.locator(".instructions")).not.toBeEmpty({ timeout: 30_000 });
  await check("playing", "hint");
  await game.keys("Escape");
  await check("paused");
  await game.start({ fourfall: 2, mode: "custom", rules: { previews: 0, hold: false }, custom: { name: "W".repeat(40), walls: true } });
  await check("playing", "custom game");
  await game.lose();
  await check("over", "custom game's result");
  await choose("Watch");
  await game.keys("Space");
  await check("replay", "custom game's replay");
  await game.keys("Escape");
  await choose("Rules");
  await choose("Records");
  await check("records", "custom game's records");
  await game.start({ mode: "easy-spin" });
  await check("playing", "instructions");
  await game.lose();
  await choose("Review");
  await expect(page.getByText(/mistakes? in/)).toBeVisible({ timeout: 30_000 });
  await check("review");

  for (const mode of ["retro", "master"]) {
    await game.start({ mode, level: 0, queue: "OO", board: Array(12).fill("....GG....") });
    await check("playing", mode);
    while ((await game.state()).screen !== "over") await game.keys("ArrowDown");
    await check("over", `${mode}'s result`);
  }

  await game.start(longGame());
  expect((await game.state()).score).toBeGreaterThan(10_000_000);
  await check("over");
  await page.evaluate(() => window.fourfall.load(window.fourfall.replay()));
  await check("replay");

  await game.start({ mode: "versus" });
  await check("playing", "versus");
  await game.lose();
  await check("over", "round");
  await choose("Watch");
  await game.keys("Space");
  await check("replay", "replay of two");

  await game.open("#mode=versus");
  await game.reaches({ screen: "menu" });
  await visit("Records", "records");
  await visit("Replays", "replays");
  await pasteNonsense();
  await check("menu", "notice");
  await choose("Versus");
  await check("mode", "Versus");
  await choose("Less");
  await expect(game.button("Opponent")).toHaveText("Two people");
  await choose("Play Versus");
  await check("playing", "two people");
  expect(faults).toEqual([]);
});

test("a main button that is not selected has enhanced contrast in that theme", async ({ page, game }) => {
  await game.open();
  await game.start({ mode: "zen" });
  await game.keys("Escape ArrowDown");
  await page.evaluate(() => (document.documentElement.dataset.theme = "contrast"));
  await expect(page.locator(".primary:not(.selected)")).toBeVisible();
  const { violations, passes } = await new AxeBuilder({ page }).include(".primary").withRules(["color-contrast", "color-contrast-enhanced"]).analyze();
  expect([violations, passes.length > 0]).toEqual([[], true]);
});
