import { NEWSPAPER, PHONE, SMALL, SOLUTION, TEXTBOOK, expect, fixture, test, watching } from "./clew.js";
import { ENDLESS, STARTER } from "./python.js";

test.slow();

const NO_UNDO = STARTER.replace(/ +board\[row\]\[col\] = 0.*\n/, "");
/** The second 1 is in the same row as the first. */
const CLASHING_TRACE = "Solving...\n0 0 1\n0 1 1\n0 2 4\n";
const PYTHON_STARTS = { timeout: 60_000 };

const editor = (clew) => clew.page.getByRole("textbox", { name: "Your program" });
const markedLine = (clew) => clew.region("Code").locator("[aria-current]");

async function run(clew, source) {
  if (await clew.button("Edit program").isVisible()) await clew.button("Edit program").click();
  await editor(clew).fill(source);
  await clew.button("Run program").click();
}

test("the starter solves the puzzle, and its run can be watched both ways", async ({ clew, page }) => {
  await clew.open(watching(TEXTBOOK));
  await clew.button("Your program").click();
  await expect(editor(clew)).toContainText("def find_empty(board):");
  await editor(clew).press("Control+Enter");
  await expect(clew.status).toHaveText("Your program solves the puzzle. It takes 4,208 guesses.", PYTHON_STARTS);
  await expect(page.getByRole("list", { name: "Guesses" })).toContainText("Forward checking 516");

  await page.keyboard.press("End");
  await clew.expectBoard(SOLUTION);
  await page.keyboard.press("Home");
  await clew.expectBoard(TEXTBOOK);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(markedLine(clew)).toContainText("board[row][col] = digit");
  await expect(clew.region("Call stack")).toContainText("digit = 1");
});

test("a bug is shown at its step, and the program outlasts a reload without running", async ({ clew, page }) => {
  await clew.open(watching(TEXTBOOK, "own"));
  await run(clew, NO_UNDO);
  await expect(clew.status).toContainText("Not undone. The 9 in row 1, column 8 is left over", PYTHON_STARTS);
  await expect(clew.cell(1, 8)).toHaveAccessibleName(/left over from a failed guess/);
  await expect(markedLine(clew)).toContainText("return False");
  await expect(clew.region("Finding")).toBeFocused();
  expect(page.url()).not.toContain("def");

  await clew.reload();
  await expect(editor(clew)).toContainText("if solve(board):");
  await expect(editor(clew)).not.toContainText("undo");
  await expect(clew.status).toContainText("Paste a Python solver");
});

test("Undo brings back what Starter replaced, even after a visit to another tab", async ({ clew }) => {
  await clew.open(watching(TEXTBOOK, "own"));
  await editor(clew).fill("mine = 1");
  await clew.button("Starter").click();
  await clew.tab("Solve").click();
  await clew.tab("Watch").click();
  await expect(editor(clew)).toContainText("def find_empty");
  await editor(clew).press("ControlOrMeta+z");
  await expect(editor(clew)).toHaveText("mine = 1");
});

test("a script's own puzzle is shown, and Clew's can take its place", async ({ clew }) => {
  await clew.open(watching(TEXTBOOK, "own"));
  const rows = JSON.stringify(NEWSPAPER.match(/.{9}/g).map((row) => [...row].map((clue) => Number(clue) || 0)));
  await run(clew, `${STARTER}\npuzzle = ${rows}\nsolve(puzzle)\n`);
  await expect(clew.region("Finding")).toContainText("The board shows the program's own puzzle", PYTHON_STARTS);
  await clew.expectBoard(NEWSPAPER);
  await clew.button("Run on Clew's puzzle").click();
  await expect(clew.status).toContainText("It takes 4,208 guesses");
  await clew.expectBoard(TEXTBOOK);
});

test("what cannot run gets a plain message, and the next program runs", async ({ clew }) => {
  await clew.open(watching(TEXTBOOK, "own"));
  for (const [source, message] of [
    ["x = 1\nif x\n    pass", "Syntax error. Python cannot read line 2"],
    ["print 'hello'", "This is Python 2."],
    ["import pygame", "Line 1 imports pygame"],
    ["x = 1", "Clew found no board."],
    [fixture("solvers/leetcode_sets.py"), "Your program solves the puzzle."],
    [fixture("solvers/standard_input.py"), "Your program solves the puzzle."],
  ]) {
    await run(clew, source);
    await expect(clew.status).toContainText(message, PYTHON_STARTS);
  }
});

test("Stop ends a program that Python cannot interrupt, and what it did can be watched", async ({ clew, page }) => {
  await clew.open(watching(TEXTBOOK, "own"));
  await run(clew, `${STARTER}\nprint("begun")\n${ENDLESS}`);
  await expect(clew.status).toContainText("Running", PYTHON_STARTS);
  await page.waitForTimeout(400);
  await clew.button("Stop").click();
  await expect(clew.status).toContainText("Stopped.");
  await run(clew, STARTER);
  await expect(clew.status).toContainText("Your program solves the puzzle.", PYTHON_STARTS);
});

test("markup in a program, its variables, its output and its exception stays text", async ({ clew, page }) => {
  const markup = "<img src=x><b id=made>";
  await clew.open(watching(SMALL, "own"));
  await run(clew, `def solve(board, note="${markup}"):\n    board[0][0] = 1\n    print(note)\n    raise ValueError(note)\n`);
  await expect(clew.status).toContainText(`ValueError: ${markup}`, PYTHON_STARTS);
  await clew.tab("Output").click();
  await expect(clew.region("Output")).toContainText(markup);
  await expect(page.locator("img, #made")).toHaveCount(0);
});

test("a trace is judged whether it is pasted, typed or opened, and needs no Python", async ({ clew, page }) => {
  await page.route("**/lazy/python-*/**", (route) => route.abort());
  await clew.open(watching(SMALL, "own"));
  await clew.button("Other languages").click();
  await expect(clew.dialog.getByRole("term")).toHaveText(["Java", "C", "C++", "JavaScript", "Go", "Rust"]);
  await page.keyboard.press("Escape");

  await clew.paste(CLASHING_TRACE);
  await expect(clew.status).toContainText("Built on a clash. 1 goes in row 1, column 2");
  await expect(markedLine(clew)).toContainText("0 1 1");

  await run(clew, "0 0 1\n7 7 1\n");
  await expect(clew.status).toContainText("The trace cannot be read. Line 2");
  await page.getByLabel("Open a file").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer: Buffer.from("1 2 3\n0 0 1\n") });
  await expect(clew.status).toContainText("Overwrote a clue.");
});

for (const [bug, name, finding] of [
  ["no-undo", "No undo", "Not undone."],
  ["wrong-box-corner", "Wrong box corner", "Built on a clash."],
  ["early-return", "Early return", "Gave up early."],
  ["stops-at-8", "Stops at 8", "Skipped a digit that fits."],
]) {
  test(`Break it: ${name} has a link, a marked line and a step that shows it`, async ({ clew, page }) => {
    await clew.openWithControls(watching(TEXTBOOK));
    await clew.button("Break it").click();
    await clew.switch(name).click();
    await expect(page).toHaveURL(new RegExp(`bug=${bug}`));
    await clew.reload();
    await expect(clew.region("Finding")).toContainText(finding);
    await expect(clew.region("Code").getByText("the bug")).toBeInViewport();
    await page.getByRole("button", { name: "Show it at step" }).click();
    await expect(page.getByRole("gridcell", { name: /is missing here|at fault/ }).first()).toBeVisible();
    await clew.button("Take the bug out").click();
    await expect(clew.region("Code").getByText("the bug")).toHaveCount(0);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the editor's screen and the finding fit", async ({ clew, page }) => {
    const overflow = () => page.evaluate(() => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]);
    await clew.open(watching(SMALL, "own"));
    await expect(editor(clew)).toBeVisible();
    expect(await overflow()).toEqual([0, 0]);
    await run(clew, CLASHING_TRACE);
    await expect(clew.region("Finding")).toBeInViewport({ ratio: 1 });
    await expect(markedLine(clew)).toBeInViewport();
    expect(await overflow()).toEqual([0, 0]);
  });
});
