// What scripts are told, however busy or idle the page is.
import { expect, test } from "./site.js";

test("the time of an untouched game is the time now", async ({ page, game }) => {
  await game.open();
  const gaps = await page.evaluate(async () => {
    const found = [];
    for (const mode of ["zen", "marathon"]) {
      window.fourfall.start({ mode });
      const [first, since] = [window.fourfall.state().time, performance.now()];
      await new Promise((done) => setTimeout(done, 600));
      const passed = performance.now() - since;
      found.push(passed - (window.fourfall.state().time - first));
    }
    return found;
  });
  expect(Math.max(...gaps)).toBeLessThan(50);
});

test("a long replay has its end at once, and shows progress while the page goes on drawing", async ({ page, game }) => {
  await game.open();
  const { pieces, shown } = await page.evaluate(async () => {
    const inputs = Array.from({ length: 40_000 }, (_, at) => [at, at % 2 ? "drop" : "left"]);
    window.fourfall.load({ fourfall: 1, mode: "zen", inputs });
    const atOnce = window.fourfall.state();
    const values = new Set();
    while (document.querySelector("progress")) {
      values.add(document.querySelector("progress").value);
      await new Promise(requestAnimationFrame);
    }
    return { pieces: atOnce.pieces, shown: values.size };
  });
  expect(pieces).toBe(20_000);
  expect(shown).toBeGreaterThan(3);
  await expect(page.getByRole("slider")).toHaveValue("39999");
});
