import { PHONE, SMALL, TEXTBOOK, VERY_HARD, expect, test, watching } from "./clew.js";

const marked = (clew) => clew.region("Code").locator("[aria-current]");

test("board, sentence, code, stack and tree agree on a dead end", async ({ clew }) => {
  await clew.open(watching(TEXTBOOK, "forward", 74));
  await expect(clew.status).toContainText("After guessing 2 in r2c8, no digit fits r2c9");
  await expect(clew.cell(2, 9)).toHaveAccessibleName(/dead end/);
  await expect(clew.cell(2, 8)).toHaveAccessibleName(/2, guess 10/);
  await expect(marked(clew)).toContainText("has_stuck_cell");
  const calls = clew.region("Call stack").getByRole("listitem");
  await expect(calls).toHaveCount(10);
  await expect(calls.nth(0)).toHaveText("r2c8 = 2");
  await expect(calls.nth(3)).toHaveText("r2c2 = 4 then 7");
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

test("the code comes in three languages, and copies as a whole program", async ({ clew, page }) => {
  await clew.open(watching(SMALL, "plain", 1));
  for (const [language, line] of [["Pseudocode", "guess: put"], ["Rust", "board.guess(cell, digit);"]]) {
    await page.getByLabel("Language").selectOption(language);
    await expect(marked(clew)).toContainText(line);
  }
  await clew.button("Copy program").click();
  await expect(clew.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\. \. 1 2[^]*fn main\(\)/);
});

test("a 4×4's tree is whole, and a node or a call leads to its moment", async ({ clew }) => {
  await clew.open(watching(SMALL, "plain", 70));
  await expect(clew.region("Search tree").locator(".node")).toHaveCount(18);
  await clew.region("Search tree").locator(".node", { hasText: "r3c3 = 2" }).first().locator("text").click();
  await expect(clew.status).toContainText("Guess. 2 is not yet in the row, column or box of r3c3");
  await clew.region("Call stack").getByRole("button").last().click();
  await clew.expectStep(1);
});

test("a large failed subtree is folded, with its size", async ({ clew }) => {
  await clew.open(watching(TEXTBOOK, "plain", 3000));
  await expect(clew.region("Search tree").locator(".folded").first()).toContainText(/failed after [\d,]+ guesses/);
});

test("the heat map adds up to the number of guesses", async ({ clew, page }) => {
  await clew.open(watching(TEXTBOOK, "plain", 45967));
  await page.getByRole("switch", { name: "Heat map" }).click();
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

test.describe("on a phone", () => {
  test.use(PHONE);

  test("code, stack and tree are tabs below the transport", async ({ clew }) => {
    await clew.open(watching(TEXTBOOK, "plain", 34));
    await expect(clew.timeline).toBeInViewport({ ratio: 1 });
    await expect(clew.region("Search tree")).toBeHidden();
    await clew.tab("Search tree").tap();
    await expect(clew.region("Search tree")).toBeVisible();
    await expect(clew.region("Code")).toBeHidden();
  });
});
