const EXTREMES = ["320x568", "568x320"];
/** Zooming to 200% is the same to a page as halving its window. */
const ZOOMED = ["640x400", "683x384", "960x540"];
const SIZES = {
  desktop: [...EXTREMES, ...ZOOMED, "911x433", "683x325", "640x900", "3840x2160", "1280x800"],
  phone: [...EXTREMES, "667x331", "740x320", "820x1180", "390x780"],
};

/** English is last, so that the page is left in it. */
const LANGUAGES = ["de", "es", "fr", "pt-BR", "ja", "ko", "zh-Hans", "en"];

/** It leaves the page at its usual size. */
export async function misfitsAtEverySize(page, project) {
  const faults = [];
  for (const size of SIZES[project.name]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    faults.push(...(await page.evaluate(misfits)).map((fault) => `at ${size}: ${fault}`));
    if (project.name === "phone" && width === 320) faults.push(...(await misfitsInEveryLanguage(page)));
  }
  return faults;
}

async function misfitsInEveryLanguage(page) {
  const faults = [];
  for (const tag of LANGUAGES) {
    await page.evaluate((wanted) => {
      Object.defineProperty(navigator, "languages", { value: [wanted], configurable: true });
      dispatchEvent(new Event("languagechange"));
    }, tag);
    await page.locator(`html[lang="${tag}"]`).waitFor({ state: "attached" });
    faults.push(...(await page.evaluate(misfits)).map((fault) => `in ${tag}: ${fault}`));
  }
  return faults;
}

/** Runs in the page, and lists all that does not fit there, once it has settled. */
export async function misfits() {
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const found = new Set();
  const report = (element, fault) => found.add(`${element.className || element.tagName} “${element.textContent.slice(0, 20)}” ${fault}`);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const boxOf = (element) => element.getBoundingClientRect();
  const fitsAcross = (inner, outer) => inner.left > outer.left - 1 && inner.right < outer.right + 1;
  const fits = (inner, outer) => fitsAcross(inner, outer) && inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.add("the page scrolls");

  const [list] = shown(".rows");
  const [notice] = shown(".notice:not(:empty)");
  // A result must be seen whole. Any other list may scroll.
  const mayScroll = (element) => list?.contains(element) && !element.closest(".over");
  const isReachable = (element, box) => {
    if (mayScroll(element)) return fitsAcross(box, boxOf(list)) && box.height <= list.clientHeight;
    return fits(box, list?.contains(element) ? boxOf(list) : screen);
  };

  const wells = shown("canvas");
  for (const part of [...wells, ...shown(".rows, .pieces, .notice:not(:empty)")]) {
    if (!fits(boxOf(part), screen)) report(part, "is off the screen");
    if (notice && part !== notice && overlap(boxOf(part), boxOf(notice))) report(part, "is under the notice");
  }
  for (const well of wells) {
    if (Math.abs(boxOf(well).width * devicePixelRatio - well.width) > 5) report(well, "is stretched");
    if (boxOf(well).width < (well.closest(":is(.against, .review) .board + .board, .crowd") ? 30 : 80)) report(well, "is tiny");
  }
  if (document.querySelector(".equals") && wells[0].width !== wells[1].width) found.add("the wells differ in size");

  const smallest = matchMedia("(pointer: coarse)").matches ? 44 : 24;
  for (const control of shown("#app :is(button, a, input)")) {
    const box = boxOf(control);
    if (control.closest(".pad") && wells.some((well) => overlap(box, boxOf(well)))) report(control, "covers a well");
    if (!isReachable(control, box)) report(control, "is out of reach");
    // With a mouse, the keys under the well are a line of text.
    const isInline = smallest === 24 && control.matches(".hint");
    if (!isInline && Math.min(box.width, box.height) < smallest - 0.5) report(control, "is too small");
    if (control.matches("[aria-disabled]") || (mayScroll(control) && !fits(box, boxOf(list)))) continue;
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!control.contains(onTop)) report(control, "is covered");
    if (notice && overlap(box, boxOf(notice))) report(control, "is under the notice");
  }

  // Pieces appear in the two rows above the walls, which the header may share.
  const inWalls = wells.map(boxOf).map(({ x, y, width, height }) => new DOMRect(x, y + height / 11, width, (height * 10) / 11));
  const obstacles = [...inWalls, ...shown(".pad button").map(boxOf)];
  const entries = wells.map(boxOf).map(({ x, y, width, height }) => new DOMRect(x + width * 0.3, y, width * 0.4, height / 11));
  const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [holder, range] = [texts.currentNode.parentElement, new Range()];
    if (!holder.checkVisibility({ visibilityProperty: true }) || holder.closest(".speech, .count, .shots")) continue;
    range.selectNode(texts.currentNode);
    const frame = holder.closest("button, .item, .card, .fact");
    const hasEllipsis = getComputedStyle(holder).textOverflow === "ellipsis";
    for (const line of hasEllipsis ? [boxOf(holder)] : range.getClientRects()) {
      if (!isReachable(holder, line) || (frame && !fitsAcross(line, boxOf(frame)))) report(holder, "is cut");
      if (holder.closest(".live header") && entries.some((box) => overlap(line, box))) report(holder, "covers a new piece");
      if (holder.closest(".side") && obstacles.some((box) => overlap(line, box))) report(holder, "covers play");
    }
  }
  return [...found];
}
