// Matches on a real server, with all that can happen to a player in one.
import { execFileSync } from "node:child_process";
import { expect, playerIn, test } from "./rooms.js";
import { lineTo } from "./server.js";
import { BINARY } from "./site.js";

test.slow();

test("two browsers and a terminal play on through a reload, a lost socket, a late spectator and the host's leaving", async ({ server, visitor }) => {
  const line = await lineTo(server.port);
  const [host, friend, spectator] = [await visitor(server.address), await visitor(line.address), await visitor(server.address)];
  await spectator.open();
  const link = await host.makeRoom();
  await friend.join(link);
  const terminal = server.join(link, 1);
  expect(await terminal.next()).toEqual({ room: link });
  await expect(host.members).toHaveCount(3);
  await host.go("Start");
  await Promise.all([host.isPlaying(), friend.isPlaying()]);
  expect(await terminal.next()).toEqual({ players: 3 });

  await host.keys("ArrowLeft ArrowLeft ArrowLeft Space");
  const { next } = await host.state();
  await host.sends(3);
  await host.reload();
  await host.reaches({ screen: "battle", pieces: 1, next });
  await host.keys("Space");
  await host.reaches({ pieces: 2 });

  line.cut();
  await expect(friend.status).toHaveText("Reconnecting…");
  await friend.keys("ArrowRight ArrowRight ArrowRight Space");
  expect(await friend.state()).toMatchObject({ pieces: 1 });
  line.mend();
  await expect(friend.status).toContainText("3 of 3 left", { timeout: 20_000 });

  await spectator.join(link);
  await spectator.reaches({ screen: "battle", pieces: 2, board: (await host.state()).board });
  await expect(spectator.page.locator(".crowd")).toBeVisible();

  await host.keys("Escape");
  await host.go("Leave the room");
  await host.reaches({ screen: "menu" });
  await expect(friend.status).toContainText("2 of 3 left", { timeout: 20_000 });
  await friend.topOut();
  const { board, pieces } = await friend.state();
  await friend.reaches({ screen: "standings" });
  await expect(friend.page.getByRole("dialog")).toContainText(/Bot 1 won the match\s*2nd of 3/);
  await expect(friend.button("Rematch")).toBeVisible();
  await expect(spectator.page.getByRole("dialog")).toContainText("Bot 1 won the match");

  // The server has the friend's well as the friend saw it, keys pressed with no socket included.
  const { game, place } = await terminal.next();
  const { others } = await (await fetch(`${server.address}api/games/${game}`)).json();
  const input = JSON.stringify(others.find((other) => other.place === 2));
  expect(JSON.parse(execFileSync(BINARY, ["replay", "-", "--json"], { input }))).toMatchObject({ board, pieces });
  expect([place, (await friend.records()).length]).toEqual([1, 1]);
  line.close();
});

test("the room's link is in the address bar, through Back, Forward and reload, and a duplicate tab is another player", async ({ server, visitor }) => {
  const host = await visitor(server.address);
  const { page } = host;
  const link = await host.makeRoom();
  await expect(page).toHaveURL(link);
  await host.addBots(1);
  await host.reload();
  await expect(host.members).toHaveText([/you · host/, /Bot/]);
  await page.goBack();
  await expect(page).toHaveURL(server.address);
  await expect(host.status).toHaveText("In a room of 2");
  await page.goForward();
  await expect(page).toHaveURL(link);
  await expect(host.members).toHaveCount(2);

  // A window that a page opens gets a copy of its session storage, as a duplicate does.
  const [opened] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open(location.href))]);
  await expect(playerIn(opened, server.address).members).toHaveText([/host/, /Bot/, /you/], { timeout: 20_000 });
  await expect(host.members).toHaveText([/you · host/, /Bot/, /./]);

  await host.go("Leave");
  await expect(page).toHaveURL(server.address);
  await host.reload();
  await host.reaches({ screen: "menu" });
  await expect(host.status).toBeEmpty();
});

test("a hidden tab lets go of its keys, and plays on with no frames or timers", async ({ server, visitor }) => {
  const host = await visitor(server.address);
  await host.makeRoom();
  await host.addBots(1);
  await host.go("Start");
  await host.isPlaying();
  await host.page.keyboard.down("ArrowLeft");
  await expect.poll(host.column).toBeLessThan(2);
  await host.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = window.setTimeout = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
    window.fourfall.input("drop");
  });
  await host.sends(30);
  expect(await host.state()).toMatchObject({ screen: "battle", status: "playing", pieces: 1 });
  expect(await host.column()).toBeGreaterThan(2);
});

test("a name full of markup stays text, in the room, the round and its replay", async ({ server, visitor }) => {
  const name = `<img src=x>&lt;"'`;
  const [host, friend] = [await visitor(server.address), await visitor(server.address)];
  const showsIt = async (selector) => {
    await expect(host.page.locator(selector).filter({ hasText: name })).toBeVisible();
    await expect(host.page.locator("img")).toHaveCount(0);
  };
  await friend.join(await host.makeRoom());
  await friend.members.last().press("Enter");
  await friend.go("Your name");
  await friend.page.getByRole("textbox").fill(name);
  await friend.keys("Enter");
  await showsIt(".person");
  await host.go("Start");
  await host.isPlaying();
  await showsIt(".figure");
  await host.topOut();
  await host.reaches({ screen: "standings" });
  await showsIt(".heading");
  await expect.poll(async () => (await host.keys("KeyW"), host.state())).toMatchObject({ screen: "replay" });
  await showsIt(".figure");
});

test("a click or a tap on a small well aims at it, or makes it a spectator's large one @both", async ({ server, visitor }, { project }) => {
  const [host, spectator] = [await visitor(server.address), await visitor(server.address)];
  const pickFirst = async ({ page }) => {
    const crowd = page.locator(".crowd canvas");
    const { width, height } = await crowd.boundingBox();
    await crowd[project.name === "phone" ? "tap" : "click"]({ position: { x: width * 0.4, y: height * 0.4 } });
  };
  const link = await host.makeRoom();
  await host.addBots(2);
  await host.go("Start");
  await host.isPlaying();
  const aim = host.page.locator(".figure", { hasText: "Aim" });
  await expect(aim).toContainText("Random");
  await pickFirst(host);
  await expect(aim).toContainText("Bot");

  await spectator.join(link);
  await expect(spectator.button("Watching")).not.toContainText("Bot");
  await pickFirst(spectator);
  await expect(spectator.button("Watching")).toContainText("Bot");
});
