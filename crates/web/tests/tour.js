// Going through screens by keyboard alone, and checking each under axe and at every size.
import { barriers, chooseByKeys } from "./access.js";
import { misfitsAtEverySize } from "./misfits.js";
import { expect } from "./site.js";

export const LONGEST_NAME = "W".repeat(20);

export function tourBy(player, project) {
  const { page } = player;
  const faults = [];
  return {
    faults,
    choose: (label) => chooseByKeys(page, label, "ArrowDown"),
    /** For a moment after a game's end, keys that are still being hammered do nothing. */
    pressFor: (key, screen) => expect.poll(async () => (await player.keys(key), player.state()), { intervals: [250] }).toMatchObject({ screen }),
    async check(screen, name = screen) {
      await player.reaches({ screen });
      const found = [...(await barriers(page)), ...(await misfitsAtEverySize(page, project))];
      faults.push(...found.map((fault) => `${name} ${fault}`));
    },
  };
}
