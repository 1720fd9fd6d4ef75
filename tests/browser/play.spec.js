import { Clew, MISTYPED, NEEDS_A_CHAIN, NEWSPAPER, PHONE, SMALL, SOLUTION, TEXTBOOK, expect, playing, test } from "./clew.js";

const topRow = async (clew) => (await clew.board()).slice(0, 9);
const expectTopRow = (clew, row) => expect.poll(() => topRow(clew)).toBe(row);

async function start(clew, puzzle = TEXTBOOK) {
  await clew.open(playing(puzzle));
  await expect(clew.button("Hint")).toBeEnabled();
}

async function enter(clew, column, keys) {
  await clew.cell(1, column).click();
  await clew.page.keyboard.press(keys);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole puzzle can be played by hints, chains included", async ({ clew, page }) => {
    test.slow();
    await start(clew, NEEDS_A_CHAIN);
    let links = 0;
    while (!(await clew.status.textContent()).startsWith("Solved")) {
      await clew.button("Hint").tap();
      await clew.button("Explain").tap();
      await expect(clew.button("Apply")).toBeInViewport();
      links += await page.locator(".links path[d^=M]").count();
      await clew.button("Hint").tap();
      await expect(clew.status).toContainText(/^(Applied|Solved)/);
    }
    expect(links).toBeGreaterThan(0);
    const played = await clew.board();
    await clew.tab("Solve").tap();
    await clew.button("Solve").tap();
    await clew.expectBoard(played);
  });

  test("a long reason can be put away, to get the keypad back without applying it", async ({ clew }) => {
    await start(clew, NEEDS_A_CHAIN);
    for (;;) {
      await clew.button("Hint").tap();
      await clew.button("Explain").tap();
      await expect(clew.button("Apply")).toBeVisible();
      if (await clew.button("Put away").isVisible()) break;
      await clew.button("Apply").tap();
    }
    await expect(clew.button("Erase")).toBeHidden();
    const reason = await clew.status.textContent();
    await clew.button("Put away").tap();
    await expect(clew.button("Erase")).toBeInViewport();
    await clew.button("Hint").tap();
    await clew.button("Explain").tap();
    await expect(clew.status).toHaveText(reason);
  });

  test("with digit first, each tap writes the digit, and the keypad counts what is left", async ({ clew, page }) => {
    await start(clew);
    await clew.button("More").tap();
    await page.getByRole("switch", { name: "Digit first" }).tap();
    await expect(clew.button("4")).toHaveAccessibleDescription("7 left");
    await clew.button("4").tap();
    await clew.cell(1, 3).tap();
    await clew.cell(2, 8).tap();
    expect((await clew.board()).slice(0, 18)).toBe("534.7....6..195.4.");
    await expect(clew.button("4")).toHaveAccessibleDescription("5 left");
  });
});

test("a hint says where to look, then why, and only then changes the board", async ({ clew, page }) => {
  await start(clew);
  await page.keyboard.press("Enter");
  await expect(clew.status).toHaveText("Hidden single. In box 2, one digit has only one place left.");
  await expect(page.getByRole("gridcell", { name: "look here" })).toHaveCount(9);
  await page.keyboard.press("Enter");
  await expect(clew.cell(1, 6)).toHaveAccessibleName("row 1, column 6, empty, must be 8");
  await page.keyboard.press("Enter");
  await expect(clew.cell(1, 6)).toHaveAccessibleName("row 1, column 6, 8, entry");
});

test("notes go into the cells selected by a drag or by Shift", async ({ clew, page }) => {
  await start(clew);
  await clew.cell(1, 7).hover();
  await page.mouse.down();
  await clew.cell(1, 8).hover();
  await page.mouse.up();
  await clew.cell(3, 1).click({ modifiers: ["Shift"] });
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Shift+Digit2");
  await clew.button("Notes").click();
  await clew.button("4").click();
  await expect(page.getByRole("gridcell", { name: "empty, notes 2 4" })).toHaveCount(3);
});

test("Check marks a wrong entry, and Rewind goes back to before it", async ({ clew }) => {
  await start(clew);
  for (const [column, key] of [[3, "4"], [4, "2"], [6, "8"]]) await enter(clew, column, key);
  await clew.button("Check").click();
  await expect(clew.cell(1, 4)).toHaveAccessibleName(/wrong/);
  await clew.button("Rewind").click();
  await expectTopRow(clew, "534.7....");
});

test("a game survives a reload, another link and a second tab", async ({ clew, context }) => {
  await start(clew);
  await enter(clew, 3, "4");
  await enter(clew, 4, "Shift+Digit6");
  await clew.reload();
  await expect(clew.cell(1, 4)).toHaveAccessibleName(/notes 6/);

  const other = new Clew(await context.newPage());
  await start(other);
  await enter(other, 6, "8");
  await expectTopRow(other, "534.78...");
  await start(clew, NEWSPAPER);
  await clew.button("New game").click();
  await clew.dialog.getByRole("button", { name: "9×9, 30 clues" }).click();
  await expectTopRow(clew, "534.78...");
  await clew.button("Undo").click();
  await expectTopRow(clew, "534.7....");
});

test("the timer runs only while the game is in view, and can be hidden", async ({ clew, page }) => {
  await page.clock.install();
  await start(clew);
  const seconds = async () => (await page.getByRole("timer").textContent()).split(":").reduce((minutes, rest) => minutes * 60 + +rest);
  const hide = (hidden) => page.evaluate((value) => Object.defineProperty(document, "hidden", { value, configurable: true }), hidden);
  await page.clock.runFor(60_000);
  await hide(true);
  await page.clock.runFor(120_000);
  await hide(false);
  await clew.tab("Solve").click();
  await page.clock.runFor(120_000);
  await clew.tab("Play").click();
  expect(await seconds()).toBeGreaterThanOrEqual(59);
  expect(await seconds()).toBeLessThan(120);
  await page.getByRole("timer").click();
  await expect(page.getByRole("timer")).toBeHidden();
});

test("the last entry ends the game", async ({ clew }) => {
  await start(clew, `.${SOLUTION.slice(1)}`);
  await enter(clew, 1, "3");
  await expect(clew.status).toContainText("something is wrong");
  await enter(clew, 1, "5");
  await expect(clew.status).toContainText("Solved in");
});

test("a puzzle with no solution is not played, and the way leads to Solve", async ({ clew }) => {
  await clew.open(playing(MISTYPED));
  await expect(clew.status).toContainText("No solution");
  await expect(clew.button("Hint")).toBeDisabled();
  await clew.button("Go to Solve").click();
  await expect(clew.status).toContainText("may be mistyped");
});

test("the path can be stepped through, and its hardest step is the one that Solve names", async ({ clew, page }) => {
  await clew.open(`#p=${NEEDS_A_CHAIN}`);
  await expect(page.getByText("Expert, 6.")).toContainText("XY-chain");
  await clew.button("Play with hints").click();
  await clew.button("Solution path").click();
  await clew.button("Hardest").click();
  await expect(clew.status).toContainText(/^XY-chain/);
  const current = page.locator("[aria-current=step]");
  const step = parseInt(await current.textContent());
  await page.keyboard.press("ArrowDown");
  await expect(current).toContainText(`${step + 1} `);
  await clew.button("Back to game").click();
  await clew.expectBoard(NEEDS_A_CHAIN);
});

test("a seed gives the puzzle that the command gives, and 4×4 offers one grade", async ({ clew, page }) => {
  await start(clew, SMALL);
  await clew.button("New game").click();
  await expect(page.getByRole("group", { name: "Difficulty" }).getByRole("button")).toHaveText(["Easy"]);
  await clew.button("9×9").click();
  await clew.button("Medium").click();
  await page.getByLabel("Puzzle number").fill("7");
  await clew.button("Start").click();
  await clew.expectBoard("....1...5...3.9.81..86...7.86......2....9....1......47.9...62..58.2.4...2...3....");
});

test("More marks adds corner notes, colours and a highlight, and they survive a reload", async ({ clew, page }) => {
  await start(clew);
  await expect(clew.button("Corner")).toBeHidden();
  await clew.switch("More marks").click();
  await clew.button("Corner").click();
  await enter(clew, 3, "4");
  await page.keyboard.press("Shift+Digit2");
  await page.keyboard.press("v");
  await clew.button("2 orange dots").click();
  await clew.reload();
  await expect(clew.cell(1, 3)).toHaveAccessibleName("row 1, column 3, empty, notes 2, corner notes 4, orange dots");
  await clew.button("Highlight").click();
  await clew.button("8").click();
  await expect(page.getByRole("gridcell", { name: /^row 1, .*may hold 8/ })).toHaveCount(3);
});
