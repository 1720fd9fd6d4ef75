import { PHONE, SMALL, TEXTBOOK, expect, test, watching } from "./clew.js";

const marked = (clew) => clew.region("Code").locator("[aria-current]");
const running = (clew) => clew.region("Call stack").locator(".running");

test("a first visit says what backtracking is, offers the tour, and keeps most controls one tap away", async ({ clew, page }) => {
  await clew.open();
  await clew.button("Watch how").click();
  await expect(clew.region("What is backtracking?").getByRole("link", { name: "Take the tour" })).toBeVisible();
  await expect(page.locator(".transport").locator("button, input").filter({ visible: true })).toHaveCount(8);
  await expect(clew.button("Race all")).toBeHidden();
  await clew.button("More controls").click();
  await clew.button("Not now").click();
  await clew.reload();
  await expect(clew.button("Race all")).toBeVisible();
  await expect(clew.region("What is backtracking?")).toBeHidden();
});

test("the legend explains the marks and the timeline, and gives the textbook's terms", async ({ clew }) => {
  await clew.open(watching(TEXTBOOK));
  await clew.button("Legend").click();
  await expect(clew.dialog).toContainText(/A dead end[^]*Its height is the depth[^]*domain[^]*MRV/);
});

const PANE_OF_STOP = ["Code", "Call stack", "Call stack", "Code", "Call stack", "Call stack", "Search tree", "Map", "Code", "Search tree", "Code", "Queue", "Matrix", "Map", "Code"];

for (const [device, settings] of Object.entries({ phone: PHONE, "short laptop": { viewport: { width: 1366, height: 650 } } })) {
  test.describe(`on a ${device}`, () => {
    test.use(settings);

    test("each stop of the tour is in view, with the pane that it speaks of", async ({ clew, page }) => {
      await clew.open(watching(TEXTBOOK));
      await page.getByRole("link", { name: "Take the tour" }).click();
      for (const [index, pane] of PANE_OF_STOP.entries()) {
        if (index > 0) await page.getByRole("link", { name: "Next" }).click();
        await expect(clew.region("Tour")).toContainText(`${index + 1} of 15`);
        for (const part of [clew.region("Tour"), page.getByRole("grid"), clew.status, clew.region(pane), clew.button("Step")]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
      }
      await clew.reload();
      await clew.expectStep(6);
      await clew.button("End the tour").click();
      await expect(page).not.toHaveURL(/tour=/);
    });

    test("Predict's question is in view", async ({ clew, page }) => {
      await clew.open(`${watching(TEXTBOOK)}&predict=1`);
      for (const part of [clew.region("Predict"), page.getByRole("grid"), clew.status]) await expect(part).toBeInViewport({ ratio: 0.99 });
    });
  });
}

test("line by line goes into a call, with its variables, and back out with False", async ({ clew, page }) => {
  await clew.open(watching(SMALL, "plain", 19));
  await clew.switch("Line by line").click();
  await clew.button("Step").click();
  await expect(marked(clew)).toContainText("if solve(board): return True");
  await expect(running(clew)).toHaveText("solve() call 7 at line 7 cell = r3c1 digit = 2");
  await clew.button("Step").click();
  await expect(marked(clew)).toContainText("def solve(board):");
  await expect(running(clew)).toHaveText("solve() call 8 at line 1");
  await clew.button("Step out").click();
  await expect(clew.status).toContainText("False comes back. Call 7 goes on where it waited");
  await expect(page).toHaveURL(/step=24&line=1&lines=1$/);
  await clew.reload();
  await expect(running(clew)).toHaveText("solve() call 7 gets False cell = r3c1 digit = 2");
  await page.keyboard.press("o");
  await expect(marked(clew)).toContainText("undo(board, cell)");
});

test("at the end, True unwinds the stack", async ({ clew, page }) => {
  await clew.open(`${watching(SMALL, "plain", 70)}&lines=1`);
  const waiting = clew.region("Call stack").getByRole("listitem");
  await expect(waiting).toHaveCount(12);
  await page.keyboard.press("ArrowRight");
  await expect(running(clew)).toContainText("call 12 returns True");
  await clew.button("Run").click();
  await expect(clew.status).toContainText("That ends the search.");
  await expect(waiting).toHaveCount(0);
});

test("breakpoints are set by key, by a line's number and in their dialog", async ({ clew, page }) => {
  await clew.openWithControls(watching(SMALL, "plain", 24));
  for (const [key, name, step] of [["t", "a dead end", 34], ["k", "line 9", 38], ["x", "a change of r3c3", 58], ["v", "depth 8", undefined]]) {
    await page.keyboard.press(key);
    await page.keyboard.press("n");
    if (step) await expect(clew.status).toContainText(`Paused at ${name}`);
    await clew.expectStep(step ?? 70);
    await page.keyboard.press("Shift+K");
  }

  await page.keyboard.press("Home");
  await page.getByTitle("Breakpoint on line 8").click();
  await clew.button("Breakpoints").click();
  await page.getByLabel("At a depth").selectOption("depth 3");
  await expect(clew.button("Remove the breakpoint at line 8")).toBeVisible();
  await clew.button("Run to the next").click();
  await clew.expectStep(7);
  await clew.button("Run").click();
  await expect(clew.status).toContainText("Paused at line 8");
  await clew.expectStep(25);
});

test.describe("from More controls on a phone", () => {
  test.use(PHONE);

  test("Predict's question is not left under them, nor is the tour's pane", async ({ clew, page }) => {
    await clew.openWithControls(watching(TEXTBOOK));
    await clew.switch("Predict").click();
    await expect(clew.region("Predict")).toContainText("Your turn");
    const controls = page.getByRole("group", { name: "More controls" });
    const question = await clew.region("Predict").boundingBox();
    expect(question.y + question.height).toBeLessThanOrEqual((await controls.boundingBox()).y);

    await clew.button("Tour").click();
    await page.getByRole("link", { name: "A dead end" }).click();
    await expect(clew.region("Tour")).toContainText("3 of 15");
    await expect(controls).toBeHidden();
  });
});
