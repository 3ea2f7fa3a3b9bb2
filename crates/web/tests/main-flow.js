// The main flow, for the browsers that Playwright can only drive in builds of its own.
import { misfits } from "./misfits.js";
import { expect } from "./site.js";

const PATIENCE = { timeout: 30_000 };

/** Plays a game, reviews it, retries a piece, and finds the record after a reload. */
export async function mainFlow(site, { visit, reload, evaluate, press }) {
  const screen = () => evaluate(() => window.fourfall?.state().screen);
  const shows = (words) => expect.poll(() => evaluate(() => document.body.textContent), PATIENCE).toMatch(words);
  const pressAll = async (...keys) => {
    for (const key of keys) await press(key);
  };
  await visit(site);
  await expect.poll(screen, PATIENCE).toBe("menu");
  await evaluate(() => {
    window.errors = [];
    addEventListener("error", (event) => window.errors.push(event.message));
    addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
  });
  // A game pauses if the browser stalls for a second, as a new one on a busy machine may.
  const play = async (...keys) => {
    if ((await screen()) === "paused") await press("Enter");
    await pressAll(...keys);
    return evaluate(() => window.fourfall.state());
  };
  await press("Enter");
  await expect.poll(() => play("ArrowLeft", "ArrowUp", "c"), PATIENCE).toMatchObject({ hold: expect.any(String) });
  expect(await evaluate(misfits)).toEqual([]);
  while ((await screen()) !== "over") await play(" ");
  await shows("Game over");
  expect(await evaluate(misfits)).toEqual([]);
  await press("v");
  await shows(/mistakes? in \d+ pieces/);
  await press("Enter");
  await play(" ");
  await shows(/The best|[Bb]etter|tops out/);
  expect(await evaluate(() => window.errors)).toEqual([]);

  await reload();
  await expect.poll(screen, PATIENCE).toBe("paused");
  await evaluate(() => [...document.querySelectorAll("button")].find((button) => /menu/i.test(button.textContent)).click());
  await expect.poll(screen, PATIENCE).toBe("menu");
  await evaluate(() => document.querySelector("[aria-label=Replays]").click());
  await shows(/Classic.*\d+ pieces/);
}
