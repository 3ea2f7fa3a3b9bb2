// What every screen owes to someone with only a keyboard, or a screen reader.
import AxeBuilder from "@axe-core/playwright";
import { beginning, expect } from "./site.js";

/** What axe-core finds, and whether the focus is out of sight. */
export async function barriers(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  const isShown = () => document.activeElement.closest(".selected, [role=application]")?.checkVisibility();
  return (await page.evaluate(isShown)) ? found : [...found, "the focus is not shown"];
}

/** Presses `key` until the focus is on the row that begins so, and then Enter. */
export async function chooseByKeys(page, label, key) {
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  for (let press = 0; !beginning(label).test(await focused()); press++) {
    expect(press, label).toBeLessThan(40);
    await page.keyboard.press(key);
  }
  await page.keyboard.press("Enter");
}
