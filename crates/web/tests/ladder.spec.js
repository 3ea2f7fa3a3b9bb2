// The ladder on a real server, by keyboard alone, with each of its screens under axe and at every size.
import { expect, test } from "./rooms.js";
import { clearAndTopOut } from "./stacker.js";
import { LONGEST_NAME, tourBy } from "./tour.js";

test.describe.configure({ timeout: 180_000 });

const PATIENT = { timeout: 30_000 };

test("a ranked run goes to its board, whose row opens its replay and leads to its player @both", async ({ server, visitor }, { project }) => {
  const player = await visitor(server.address);
  const { faults, choose, pressFor, check } = tourBy(player, project);
  await player.open();
  await player.go("Online > Your name");
  await player.page.keyboard.type(`${LONGEST_NAME}\n`);
  await player.go("Back > Solo > Marathon");
  await choose("Ranked");
  await expect(player.page.getByRole("switch")).toContainText(LONGEST_NAME, PATIENT);
  await player.go("Play");
  await player.reaches({ screen: "playing" });
  await expect(player.status).toHaveText("Ranked");
  await player.page.evaluate(clearAndTopOut, 10);
  await expect(player.page.getByText("New best: 1st")).toBeVisible(PATIENT);
  const { score } = await player.state();
  await check("over");

  await pressFor("KeyB", "boards");
  await player.reload();
  await expect(player.button("1\\.")).toContainText(score.toLocaleString("en"), PATIENT);
  await check("boards");
  await choose("1.");
  await player.reaches({ screen: "replay" });
  await player.keys("Space");
  await check("replay");
  await player.keys("KeyP");
  await expect(player.button("Marathon · 1st")).toBeVisible(PATIENT);
  await check("player");
  expect(faults).toEqual([]);
});

test("two in the queue accept a match, and the one who leaves it has lost @both", async ({ server, visitor }, { project }) => {
  const [one, other] = [await visitor(server.address), await visitor(server.address)];
  const { faults, choose, pressFor, check } = tourBy(one, project);
  await other.open();
  await other.go("Online > Your name");
  await other.page.keyboard.type(`${LONGEST_NAME}\n`);
  await one.open();
  await choose("Online");
  await choose("Rated match");
  await check("queue");
  await other.go("Rated match");
  await check("offer");
  // That check may outlast an offer. A reload gives it up, and goes back in the queue.
  for (const player of [one, other]) await player.reload();
  for (const player of [one, other]) await player.reaches({ screen: "offer" });
  // At first, a key is taken to be meant for the screen before.
  await one.page.waitForTimeout(800);
  await one.keys("Enter");
  await one.reaches({ screen: "room" });
  await other.keys("Enter");
  await other.isPlaying();
  await check("battle");
  await other.keys("Escape");
  await other.go("Leave, and lose the match");
  await expect(one.page.getByText(/1500 → 1[6-9]\d\d\?/)).toBeVisible(PATIENT);
  await check("standings");

  await pressFor("Escape", "menu");
  await one.go("Online > Your player > Add another device");
  await expect(one.page.getByText("10 min more")).toBeVisible(PATIENT);
  await check("you");
  await one.go(`Your page > Beat ${LONGEST_NAME}`);
  await check("player");
  expect(faults).toEqual([]);
});
