// The page itself: loading, idling, and its surface for scripts.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { BINARY, expect, gameIn, test } from "./site.js";

const inTerminal = (replay) => JSON.parse(execFileSync(BINARY, ["replay", "-", "--json"], { input: JSON.stringify(replay) }));

for (const file of ["cases/named", "cases/random", "fixtures/modes-1", "fixtures/modes-2"]) {
  test(`the games in ${file} give the same states as natively`, async ({ page, game }) => {
    const cases = JSON.parse(readFileSync(`crates/engine/tests/${file}.json`, "utf8"));
    await game.open();
    const states = await page.evaluate(
      (all) =>
        all.map(({ replay, checks }) =>
          checks.map(({ at }) => {
            window.fourfall.load({ ...replay, end: Math.min(at, replay.end) });
            return window.fourfall.state();
          }),
        ),
      cases,
    );
    expect(states).toMatchObject(cases.map(({ checks }) => checks.map(({ state }) => ({ ...state, screen: "replay" }))));
  });
}

test("a game played in the terminal ends the same here, and the other way round", async ({ page, game }) => {
  const replay = JSON.parse(readFileSync("crates/web/tests/played-in-a-terminal.json", "utf8"));
  await game.open();
  await page.evaluate((played) => window.fourfall.load(played), replay);
  expect(await game.state()).toEqual({ ...inTerminal(replay), status: "lost", screen: "replay" });

  await game.start({ mode: "marathon", level: 9 });
  await page.keyboard.press("ArrowLeft", { delay: 300 });
  await game.keys("KeyC KeyA Space KeyF KeyZ KeyD");
  await game.lose();
  expect(await game.state()).toEqual({ ...inTerminal(await game.replay()), screen: "over" });
});

test("a script can play a game and hear its events", async ({ page, game }) => {
  await game.open();
  const heard = await page.evaluate(() => {
    const { fourfall } = window;
    const events = [];
    for (const name of ["piece", "lock", "score", "over"]) {
      addEventListener(`fourfall:${name}`, ({ detail }) => events.push([name, detail, fourfall.state().pieces]));
    }
    fourfall.start({ mode: "dig", goal: 1, queue: "I", board: ["GGG....GGG"] });
    fourfall.input("drop");
    return events;
  });
  expect(heard).toEqual([
    ["piece", { kind: "I" }, 0],
    ["lock", { kind: "I", cells: [[3, 0], [4, 0], [5, 0], [6, 0]] }, 1],
    ["score", { rows: 1, points: 900 }, 1],
    ["over", { status: "won", score: 938 }, 1],
  ]);
  await expect(page.evaluate(() => window.fourfall.load({ fourfall: 1, mode: "zen", seed: -1 }))).rejects.toThrow("seed must be");
  await expect(page.evaluate(() => window.fourfall.input("jump"))).rejects.toThrow("not a button");
  await game.reaches({ screen: "over" });
});

test("the idle menu draws nothing and wakes for nothing", async ({ page, game }) => {
  await page.addInitScript(() => {
    window.work = 0;
    const count = (owner, name) => {
      const real = owner[name];
      owner[name] = function (...all) {
        window.work++;
        return real.apply(this, all);
      };
    };
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) count(window, name);
    count(CanvasRenderingContext2D.prototype, "fillRect");
    count(Date, "now");
  });
  await game.open();
  await game.keys("Enter Space Escape");
  await game.button("Quit to the menu").click();
  const before = await page.evaluate(() => window.work);
  await page.waitForTimeout(1500);
  expect(before).toBeGreaterThan(0);
  expect(await page.evaluate(() => [window.work, document.getAnimations().length])).toEqual([before, 0]);
});

test("cells are whole device pixels, and nothing scrolls @both", async ({ page, game }) => {
  await game.open();
  await game.start({ mode: "classic" });
  for (const [width, height] of [[333, 777], [1111, 631], [3840, 2160]]) {
    await page.setViewportSize({ width, height });
    const measure = () =>
      page.locator("canvas").evaluate((canvas) => ({
        spare: canvas.width % 10,
        stretched: Math.abs(canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width) > 0.1,
        scrolls: document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth,
      }));
    await expect.poll(measure).toEqual({ spare: 0, stretched: false, scrolls: false });
  }
});

test("the menu shows before the game arrives, and an early Enter is kept", async ({ page, game, site }) => {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(site);
  await expect(game.button("Play Classic")).toBeVisible();
  await game.keys("Enter");
  await (await held).continue();
  await page.waitForFunction(() => window.fourfall?.state().screen === "playing");
});

test("without WebAssembly the page says so", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

for (const file of ["wasm", "js"]) {
  test(`if its ${file} file fails to load the page says so`, async ({ page, site }) => {
    await page.route(`**/fourfall-*.${file}`, (route) => route.fulfill({ status: 404, body: "" }));
    await page.goto(site);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
  });
}

test("a first visit plays a whole game, with help and Practice, from its first download", async ({ page, game }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await game.open();
  expect(asked).toHaveLength(3);
  await page.route("**/*", (route) => route.abort());
  await game.button("Help").click();
  await expect(page.getByText("Move and turn each piece")).toBeVisible();
  await game.keys("Escape");
  await game.button("Play Classic").click();
  await game.keys("KeyC ArrowLeft KeyZ Escape Enter");
  await game.lose();
  await game.button("Watch").click();
  await game.reaches({ screen: "replay" });

  await game.start({ mode: "practice" });
  await game.keys("Space Space Control+KeyZ");
  await game.reaches({ screen: "playing", pieces: 1 });
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(asked).toHaveLength(3);
});

test("its policy refuses script in markup, and any other site", async ({ page, site }) => {
  await gameIn(page, site).open();
  const refused = await page.evaluate(async () => {
    const directives = [];
    addEventListener("securitypolicyviolation", (event) => directives.push(event.effectiveDirective));
    document.body.insertAdjacentHTML("beforeend", '<b onclick="window.ran = true"></b>');
    document.body.lastChild.click();
    await fetch(location.href.replace("127.0.0.1", "localhost")).catch(() => {});
    await new Promise((later) => setTimeout(later, 100));
    return [window.ran, ...directives];
  });
  expect(refused).toEqual([undefined, "script-src-attr", "connect-src"]);
});

test("after a panic the page says so, and offers the game as a replay", async ({ page, site }) => {
  const game = gameIn(page, site);
  await game.open("#mode=practice");
  await game.keys("Enter Space Space");
  const askWithNoClock = () => {
    Object.defineProperty(window, "performance", { value: undefined });
    window.fourfall.state();
  };
  await expect(page.evaluate(askWithNoClock)).rejects.toThrow("unreachable");
  await expect(page.getByRole("alert")).toContainText("has stopped");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Save the replay" }).click()]);
  const report = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(report.panic).toContain("the browser should have a clock");
  expect(inTerminal(report).pieces).toBe(2);
});
