// Each screen of a room or a challenge, reached by keyboard alone, under axe and at every size.
import { misfitsAtEverySize } from "./misfits.js";
import { expect, test } from "./rooms.js";
import { LONGEST_NAME, tourBy } from "./tour.js";

test.describe.configure({ timeout: 240_000 });

test("a host's screens @both", async ({ server, visitor }, { project }) => {
  const host = await visitor(server.address);
  const { faults, choose, pressFor, check } = tourBy(host, project);
  await host.open();
  await choose("Online");
  await choose("Your name");
  await host.page.keyboard.type(`${LONGEST_NAME}\n`);
  await check("online");
  await choose("Make a room");
  await host.reaches({ screen: "room" });
  await choose("Add a bot");
  await expect(host.members).toHaveCount(2);
  await check("room");
  for (const [label, screen] of [["Versus", "room-options"], ["Bot", "member"], ["Say", "phrases"], ["Warm up", "room"]]) {
    await choose(label);
    await check(screen, label);
    await host.keys("Escape");
  }

  for (const [name, moreBots] of [["a duel", 0], ["a crowd", 5]]) {
    for (let bot = 0; bot < moreBots; bot++) await choose("Add a bot");
    await choose("Start");
    await host.isPlaying();
    await check("battle", name);
    await host.keys("Escape");
    await check("battle", `the menu over ${name}`);
    await host.keys("Escape");
    await host.topOut();
    if (moreBots > 0) break;
    await check("standings");
    await pressFor("Escape", "room");
  }
  await check("battle", "watching a crowd");
  expect(faults).toEqual([]);
});

test("what is said in a duel covers neither player's new piece @both", async ({ server, visitor }, { project }) => {
  const host = await visitor(server.address);
  await host.open();
  await host.go("Online > Your name");
  await host.page.keyboard.type(`${LONGEST_NAME}\n`);
  await host.go("Make a room > Add a bot");
  await expect(host.members).toHaveCount(2);
  await host.go("Start");
  await host.isPlaying();
  await host.keys("Escape");
  await host.go("Say > Good luck");
  await host.keys("Escape");
  await expect(host.page.locator(".live .status")).toContainText("Good luck");
  expect(await misfitsAtEverySize(host.page, project)).toEqual([]);
});

test("a guest's screens, and a replay of many wells @both", async ({ server, visitor }, { project }) => {
  const [host, guest] = [await visitor(server.address), await visitor(server.address)];
  const { faults, choose, pressFor, check } = tourBy(guest, project);
  const link = await host.makeRoom();
  await host.go("Versus");
  await host.page.getByRole("switch").press("Enter");
  await host.keys("Escape");
  await guest.open();
  await choose("Online");
  await choose("Your name");
  await guest.page.keyboard.type(`${LONGEST_NAME}\n`);
  await expect(guest.page.locator(".door")).toBeVisible({ timeout: 20_000 });
  await check("online", "public rooms");
  await choose(await host.members.locator(".name").innerText());
  await check("room");
  server.join(link, 1);
  await expect(host.members).toHaveCount(3, { timeout: 20_000 });

  await host.go("Start");
  for (const player of [host, guest]) await player.isPlaying().then(player.topOut);
  await check("standings");
  await pressFor("KeyW", "replay");
  await guest.keys("Space");
  await check("replay");
  await guest.keys("Escape Escape");
  await host.keys("Escape");
  await host.members.nth(1).press("Enter");
  await host.go("Remove");
  await check("gone");
  expect(faults).toEqual([]);
});

test("a challenge's screens, and Online with no server @both", async ({ site, visitor }, { project }) => {
  const player = await visitor(site);
  const { faults, choose, pressFor, check } = tourBy(player, project);
  await player.open();
  await choose("Online");
  await expect(player.button("Try again")).toBeVisible();
  await check("online");
  await player.page.evaluate(() => window.fourfall.load({ fourfall: 2, mode: "marathon", inputs: [[500, "drop"], [1000, "drop"]] }));
  await check("replay");
  await choose("Race this game");
  await check("playing");
  await player.lose();
  await check("over");
  await pressFor("KeyW", "replay");
  await player.keys("Space");
  await check("replay", "replay of a race");
  expect(faults).toEqual([]);
});
