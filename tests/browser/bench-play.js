// Measures a key press in Play, with one short saved game and with 30 long ones. It reports; it does not pass or fail on speed.
import { SOLUTION, TEXTBOOK, expect, test } from "./clew.js";

const PRESSES = 300;
const report = (name, value) => console.log(`${name.padEnd(34)}${value}`);

/** A version 2 save, which the page rewrites as it opens. Each move writes or takes out a note in r1c3. */
function save(games, length) {
  const board = (index) => ({ grid: index ? TEXTBOOK.slice(0, 81 - index) + SOLUTION.slice(81 - index) : TEXTBOOK, alphabet: "1-G" });
  const moves = Array.from({ length }, (_, move) => ["own", [[2, null, move % 2]]]);
  const puzzles = new Map(Array.from({ length: 60 }, (_, index) => [board(index).grid, board(index)]));
  return JSON.stringify({
    version: 2,
    puzzle: { past: [], present: board(0), future: [] },
    earlier: [],
    games: [...puzzles.values()].slice(0, games).map((puzzle) => ({ puzzle, is_dealt: true, seconds: 1, moves, played: length, revision: 1 })),
    preferences: { hides_timer: false, is_digit_first: false },
    mode: "play",
    strategy: "plain",
    step: 0,
  });
}

/** From the key to the changed cell, in milliseconds, and how many presses were not drawn in the next frame. */
async function measure(presses) {
  const cell = document.querySelector("[aria-selected=true][role=gridcell]");
  const times = [];
  let late = 0;
  for (let press = 0; press < presses; press++) {
    await new Promise((idle) => requestAnimationFrame(() => setTimeout(idle)));
    const before = cell.ariaLabel;
    const isLate = new Promise((drawn) => requestAnimationFrame(() => drawn(cell.ariaLabel === before)));
    const changed = new Promise((seen) => new MutationObserver((_, observer) => seen(observer.disconnect())).observe(cell, { attributeFilter: ["aria-label"] }));
    const start = performance.now();
    cell.dispatchEvent(new KeyboardEvent("keydown", { key: "4", bubbles: true }));
    await changed;
    times.push(performance.now() - start);
    late += await isLate;
  }
  return { median: times.sort((a, b) => a - b)[presses / 2], late };
}

test("a key press in Play", async ({ clew, page, site }) => {
  const medians = [];
  for (const [games, length] of [[1, 10], [30, 300], [30, 3000]]) {
    await page.goto(`${site.url}manifest.webmanifest`);
    await page.evaluate((text) => (localStorage.clear(), localStorage.setItem("clew", text)), save(games, length));
    await clew.open();
    await expect(clew.button("Hint")).toBeEnabled();
    await clew.cell(1, 3).click();
    await page.evaluate(measure, PRESSES);
    const { median, late } = await page.evaluate(measure, PRESSES);
    expect(await page.evaluate(() => JSON.parse(localStorage.getItem("clew-games")).length)).toBe(games);
    medians.push(median);
    report(`${games} × ${length} moves`, `${median.toFixed(1)} ms (ratio ${(median / medians[0]).toFixed(2)}), ${late} of ${PRESSES} later than the next frame`);
  }
});
