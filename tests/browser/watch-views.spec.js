import { AGAINST_PLAIN, PHONE, SMALL, TEXTBOOK, VERY_HARD, expect, test, watching } from "./clew.js";

const marked = (clew) => clew.region("Code").locator("[aria-current]");

test("board, sentence, code, stack and tree agree on a dead end", async ({ clew }) => {
  await clew.open(watching(TEXTBOOK, "forward", 74));
  await expect(clew.status).toContainText("After guessing 2 in r2c8, no digit fits r2c9");
  await expect(clew.cell(2, 9)).toHaveAccessibleName(/dead end/);
  await expect(clew.cell(2, 8)).toHaveAccessibleName(/2, guess 10/);
  await expect(marked(clew)).toContainText("has_stuck_cell");
  const calls = clew.region("Call stack").getByRole("listitem");
  await expect(calls).toHaveCount(10);
  await expect(calls.nth(0)).toHaveText("solve() call 10 waits at line 7 cell = r2c8 digit = 2");
  await expect(calls.nth(3)).toContainText("cell = r2c2 digit = 4 to try: 7");
  await expect(clew.region("Search tree").locator(".doomed")).toContainText("r2c8 = 2 at step 73");
});

test("a guess strikes candidates, and forced digits are told from guesses", async ({ clew }) => {
  await clew.open(watching(TEXTBOOK, "forward", 1));
  await expect(clew.cell(3, 1)).toHaveAccessibleName("row 3, column 1, empty, candidates 2");
  await expect(clew.cell(3, 1).locator(".struck")).toHaveAttribute("data-mark", "1");
  await clew.open(watching(VERY_HARD, "singles", 4));
  await expect(clew.cell(6, 9)).toHaveAccessibleName(/5, forced/);
  await expect(clew.cell(7, 7)).toHaveAccessibleName(/5, guess 2/);
});

test("a reject in a box marks the box test, and works out its corner", async ({ clew }) => {
  await clew.open(watching(TEXTBOOK, "plain", 79));
  await expect(clew.status).toContainText("3 cannot go in r2c3: box 1 already has one, at r1c2");
  await expect(clew.cell(1, 2)).toHaveAccessibleName(/clashes/);
  await expect(marked(clew)).toContainText(["clashes(board", "box_at(top, left)"]);
  await expect(clew.region("Code")).toContainText("(1, 2) → (0, 0)");
});

test("the code comes in six languages, and copies as a whole program", async ({ clew, page }) => {
  await clew.openWithControls(watching(SMALL, "plain", 1));
  for (const [language, line] of [["Pseudocode", "guess: put"], ["Java", "guess(board"], ["C++", "guess(board"], ["JavaScript", "guess(board"], ["Rust", "board.guess(cell, digit);"]]) {
    await page.getByLabel("Language").selectOption(language);
    await expect(marked(clew)).toContainText(line);
  }
  await expect(clew.region("Code").locator(".keyword").first()).toHaveText("fn");
  await clew.button("Copy program").click();
  await expect(clew.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\. \. 1 2[^]*fn main\(\)/);
});

test("a 4×4's tree is whole, and a node or a call leads to its moment", async ({ clew }) => {
  await clew.open(watching(SMALL, "plain", 70));
  await expect(clew.region("Search tree").locator(".node")).toHaveCount(18);
  await clew.region("Search tree").locator(".node", { hasText: "r3c3 = 2" }).first().click();
  await expect(clew.status).toContainText("Guess. 2 is not yet in the row, column or box of r3c3");
  await clew.region("Call stack").getByRole("listitem").last().click();
  await clew.expectStep(1);
});

test("a large failed subtree is folded, with its size", async ({ clew }) => {
  await clew.open(watching(TEXTBOOK, "plain", 3000));
  await expect(clew.region("Search tree").locator(".folded").first()).toContainText(/failed after [\d,]+ guesses/);
});

test("the heat map adds up to the number of guesses", async ({ clew, page }) => {
  await clew.open(`${watching(TEXTBOOK, "plain", 45967)}&heat=1`);
  await expect(clew.cell(1, 3)).toHaveAccessibleName(/guessed 3 times/);
  const names = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel).join());
  expect([...names.matchAll(/guessed (\d+)/g)].reduce((sum, match) => sum + Number(match[1]), 0)).toBe(4208);
});

test("a guess has a motion, unless motion is reduced", async ({ clew, page }) => {
  await clew.open(watching(TEXTBOOK, "plain", 1));
  await expect(clew.cell(1, 3).locator(".digit")).toHaveCSS("animation-name", "drop-in");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(clew.cell(1, 3).locator(".digit")).toHaveCSS("animation-name", "none");
});

test("nothing moves while the search runs", async ({ clew, page }) => {
  await clew.open(watching(TEXTBOOK));
  await expect(clew.counters).toContainText("of 45,967 steps");
  const parts = [page.getByRole("grid"), clew.status, clew.timeline, ...["Code", "Call stack", "Search tree"].map((name) => clew.region(name))];
  const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
  const before = await boxes();
  for (const step of [34, 20000, 45967]) {
    await clew.timeline.fill(String(step));
    expect(await boxes()).toEqual(before);
  }
});

test("the map names its widest guesses, zooms, and leads to any step", async ({ clew, page }) => {
  await clew.open(`${watching(AGAINST_PLAIN)}&pane=map`);
  const map = page.getByRole("img", { name: "Map of the search" });
  await expect(clew.region("Map")).toContainText("Steps 0 to 760,928,102", { timeout: 40_000 });
  await expect(map).toContainText("r1c1=9");
  const { width } = await map.boundingBox();
  await map.click({ position: { x: width / 4, y: 10 } });
  await expect.poll(async () => (await clew.timeline.inputValue()) / 760928102).toBeCloseTo(0.25, 2);
  await expect(clew.region("Map")).toContainText(/\d in r1c1, guessed at step/);

  for (let times = 0; times < 16; times++) await clew.button("Zoom in").click();
  await expect(map).toContainText(/r[3-9]c\d=\d/);
  const before = Number(await clew.timeline.inputValue());
  await map.click({ position: { x: 2, y: 10 } });
  await expect.poll(async () => before - (await clew.timeline.inputValue())).toBeGreaterThan(5);
  expect(before - (await clew.timeline.inputValue())).toBeLessThan(20);
  await clew.button("Whole").click();
  await expect(clew.region("Map")).toContainText("Steps 0 to 760,928,102");
});

test("arc consistency shows each pruning, and the queue that it came from", async ({ clew }) => {
  await clew.openWithControls(watching(SMALL));
  await clew.button("Arc consistency").click();
  await expect(clew.region("Queue").locator(".prunes").first()).toHaveText("r1c3 → r2c3");
  await clew.button("Step").click();
  await expect(clew.status).toContainText("Prune. r2c3 must be 1, so 1 leaves the domain of its peer r1c3");
  await expect(clew.cell(1, 3)).toHaveAccessibleName("row 1, column 3, empty, candidates 2 3 4, 1 pruned");
  await expect(clew.region("Queue").locator(".prunes").first()).toHaveText("r1c4 → r2c3");
  await expect(clew.region("Call stack")).toContainText("ac3() at line 15 x = r1c3 y = r2c3");
});

test("exact cover shows a 4×4's matrix whole, and a window on a 9×9's", async ({ clew }) => {
  await clew.open(watching(SMALL, "cover", 1));
  await expect(clew.region("Matrix")).toContainText("64 options × 64 needs");
  await expect(clew.region("Matrix").getByRole("img")).toHaveAccessibleName(/The need is r1c3\. Its options: 4 in r1c3/);
  await clew.open(watching(VERY_HARD, "cover", 1));
  await expect(clew.region("Matrix")).toContainText(/\d+ of 729 options × \d+ of 324 needs/);
});

test("any pane can fill the screen, and Escape gives it back", async ({ clew, page }) => {
  await clew.open(watching(TEXTBOOK, "plain", 34));
  for (const name of ["Code", "Call stack", "Search tree"]) {
    await clew.button(`Fill the screen with: ${name}`).click();
    await expect(page.getByRole("grid")).toBeHidden();
    expect((await clew.region(name).boundingBox()).width).toBeGreaterThan(1300);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("grid")).toBeVisible();
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board, the sentence and one whole pane are in view together", async ({ clew, page }) => {
    await clew.open(watching(TEXTBOOK, "plain", 34));
    for (const name of ["Call stack", "Search tree", "Map", "Code"]) {
      await clew.tab(name).tap();
      await expect(page.locator(".pane").filter({ visible: true })).toHaveCount(1);
      for (const part of [page.getByRole("grid"), clew.status, clew.region(name), clew.timeline]) await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expect(marked(clew)).toHaveCSS("font-size", "12px");
    await clew.open(`${watching(TEXTBOOK, "arc", 9)}&pane=queue`);
    await clew.tab("Code").tap();
    await expect(marked(clew)).toBeInViewport({ ratio: 0.9 });
    await clew.open(watching(TEXTBOOK, "plain", 34));
    await clew.tab("Search tree").tap();
    const { width, height } = await page.locator(".node").first().boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
  });
});
