// A tidy player inside the page. It presses keys, since a script's own inputs are never ranked.

/** For a page to run. It clears so many lines at a person's pace, and then tops out. */
export async function clearAndTopOut(lines) {
  const state = () => window.fourfall.state();
  const press = (code) => ["keydown", "keyup"].forEach((type) => document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true })));

  /** Of the well, once these cells have fallen into it. */
  const untidiness = (board, cells) => {
    const isFilled = (x, y) => x < 0 || x > 9 || y < 0 || (board.at(-1 - y)?.[x] ?? ".") !== ".";
    const fits = (fall) => cells.every(([x, y]) => !isFilled(x, y - fall));
    if (!fits(0)) return Infinity;
    let fall = 0;
    while (fits(fall + 1)) fall++;
    const is = (x, y) => isFilled(x, y) || cells.some((cell) => cell[0] === x && cell[1] - fall === y);
    let cost = cells.reduce((sum, [, y]) => sum + y - fall, 0);
    for (let x = -1; x < 10; x++) {
      for (let y = 0; y < 22; y++) cost += 3 * (is(x, y) !== is(x + 1, y)) + 24 * (!is(x, y) && is(x, y + 1));
    }
    return cost;
  };

  const place = () => {
    const ways = [];
    for (let turns = 0; turns < 4; turns++, press("KeyX")) {
      const { board, piece } = state();
      for (let shift = -5; shift <= 5; shift++) ways.push({ turns, shift, cost: untidiness(board, piece.cells.map(([x, y]) => [x + shift, y])) });
    }
    const { turns, shift } = ways.reduce((best, way) => (way.cost < best.cost ? way : best));
    [...Array(turns).fill("KeyX"), ...Array(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight")].forEach(press);
  };

  while (state().screen === "playing") {
    if (state().piece && state().lines < lines) place();
    press("Space");
    await new Promise((later) => setTimeout(later, 170));
  }
}
