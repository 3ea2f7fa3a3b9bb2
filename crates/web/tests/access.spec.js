// For everyone: each screen by keyboard alone and under axe, the screen reader, and greyscale.
import { barriers, chooseByKeys } from "./access.js";
import { expect, test } from "./site.js";

const chosen = (page, ...values) =>
  page.addInitScript(
    (data) => localStorage.setItem("fourfall:settings", JSON.stringify({ version: 1, data })),
    { mode: null, values, keys: [] },
  );

for (const [theme, name] of ["dark @both", "light", "high contrast"].entries()) {
  test(`every screen is reached by keyboard, shows its focus, and passes axe: ${name}`, async ({ context, page, game }) => {
    test.slow();
    const check = async (screen) => {
      await game.reaches({ screen });
      expect(await barriers(page), screen).toEqual([]);
    };
    const choose = (label, key = "ArrowUp") => chooseByKeys(page, label, key);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await chosen(page, ["theme", theme], ["patterns", 1]);
    await game.open();
    await check("menu");
    await game.keys("Enter");
    await check("playing");
    await game.keys("Escape");
    await check("paused");
    await game.keys("Enter");
    await game.lose();
    await check("over");
    await game.keys("KeyW Space");
    await check("replay");
    await game.keys("KeyV");
    await expect(page.getByText(/mistakes in/)).toBeVisible({ timeout: 30_000 });
    await check("review");
    await game.keys("Escape Escape Escape");
    for (const label of ["About", "Help", "Replays", "Records"]) {
      await choose(label);
      await check(label.toLowerCase());
      await game.keys("Escape");
    }
    await choose("Settings", "ArrowDown");
    await check("settings");
    await choose("Handling");
    await check("handling");
    await game.keys("Escape");
    await choose("Controls", "ArrowDown");
    await check("controls");
    await game.keys("Enter");
    await check("capture");
    await game.keys("Escape Escape Escape");
    await choose("Solo");
    await check("solo");
    await choose("Marathon", "ArrowDown");
    await check("mode");
    await game.keys("Escape");
    await choose("Custom", "ArrowDown");
    await check("custom");
    await choose("Design a game", "ArrowDown");
    await check("design");
    await game.keys("Escape Escape Escape");
    await choose("Versus", "ArrowDown");
    await check("mode");
    await game.keys("Escape");
    await choose("Learn", "ArrowDown");
    await check("learn");
    await choose("Lessons", "ArrowDown");
    await check("lessons");
    await game.keys("Escape");
    await choose("Drills", "ArrowDown");
    await check("drills");
    await game.keys("Escape");
    await choose("Set up a position", "ArrowDown");
    await check("editor");
    await choose("Copy a fumen");
    await expect(page.getByRole("status")).toContainText("copied");
    await game.keys("Control+KeyV");
    await check("fumen");
    await game.keys("Enter KeyH");
    await check("playing");
    await game.start({ mode: "versus" });
    await check("playing");
    await game.keys("Escape");
    await game.go("Quit > Learn > Lessons > Lesson 1");
    await check("playing");
    await game.keys("ArrowLeft ArrowLeft Space");
    await check("over");
  });
}

test("Zen is spoken: each piece and result, the heights and the landing", async ({ page, game }) => {
  await game.open();
  await game.start({ mode: "zen", queue: "IT", board: ["GGGGGG...."] });
  const speech = page.locator(".speech");
  await expect(page.getByRole("application")).toBeFocused();
  await expect(speech).toContainText("I flat, columns 4 to 7. Next T.");
  await game.keys("KeyF KeyE");
  await expect(page.getByRole("status")).toContainText("It lands in row 1, clears 1 row");
  await game.keys("Space");
  await expect(speech).toContainText("Cleared 1 row. Perfect clear. T pointing up");
  await game.keys("KeyW");
  await expect(page.getByRole("status")).toContainText("Heights 0, 0,");
});

test("with patterns, the pieces, the ghost and garbage all differ in shape", async ({ page, game }) => {
  await chosen(page, ["patterns", 1]);
  await game.open();
  await game.start({ mode: "zen", queue: "OIOTSZ", hold: "J", board: ["IOTSZJLG.."] });
  // Each cell's inside as black and white, cut half-way between its lightest and darkest.
  const shapes = await page.locator("canvas").evaluate((canvas) => {
    const [cell, copy] = [canvas.width / 10, new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true })];
    copy.drawImage(canvas, 0, 0);
    const shape = ([x, y]) => {
      const places = [3, 5, 7].flatMap((dy) => [3, 5, 7].map((dx) => [(x + dx / 10) * cell, (21 - y + dy / 10) * cell]));
      const greys = places.map((place) => copy.getImageData(...place, 1, 1).data.reduce((sum, channel) => sum + channel));
      return greys.map((grey) => Number(grey < (Math.min(...greys) + Math.max(...greys)) / 2)).join("");
    };
    return [...[0, 1, 2, 3, 4, 5, 6, 7].map((x) => [x, 0]), [4, 1]].map(shape);
  });
  expect(new Set(shapes).size).toBe(9);
  for (const pattern of await page.locator(".pieces .pattern").all()) await expect(pattern).toHaveAttribute("d", /M/);
});
