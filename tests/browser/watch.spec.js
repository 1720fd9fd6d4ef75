import { AGAINST_PLAIN, SOLUTION, TEXTBOOK, expect, table, test, watching } from "./clew.js";

// Plain search only finds that the last cell has no candidate by reaching it, again and again.
const ENDLESS = `${".".repeat(53)}9${".".repeat(18)}12345678.`;
const at = (step) => watching(TEXTBOOK, "plain", step);

test("Step shows and says a guess and a reject, and Back takes them back", async ({ clew, page }) => {
  await clew.open();
  await clew.tab("Watch").click();
  await clew.button("Step").click();
  await expect(clew.status).toContainText("Guess. 1 is not yet in the row, column or box of r1c3");
  await expect(clew.cell(1, 3)).toHaveAccessibleName(/1, guess 1/);
  await clew.button("Step").click();
  await expect(clew.status).toHaveText("Reject. 1 cannot go in r1c4: row 1 already has one, at r1c3.");
  await expect(clew.cell(1, 4)).toHaveAccessibleName("row 1, column 4, empty, 1 rejected");
  await expect(clew.counters).toContainText("1 guess");
  await clew.button("Back").click();
  await page.keyboard.press("ArrowLeft");
  await clew.expectBoard(TEXTBOOK);
});

test("a link opens at a dead end, the undo follows, and a reload returns there", async ({ clew, page }) => {
  await clew.open(at(34));
  await expect(clew.status).toContainText("Dead end. After guessing 9 in r1c8, no digit fits r1c9");
  await expect(clew.cell(1, 9)).toHaveAccessibleName(/dead end/);
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/step=35$/);
  await page.reload();
  await expect(clew.status).toContainText("Undo. Take 9 back out of r1c8");
  await expect(clew.cell(1, 8)).toHaveAccessibleName(/empty, 9 undone/);
});

test("Run goes until Pause, and flat out reaches the solution", async ({ clew, page }) => {
  await clew.openWithControls(at(0));
  await clew.button("Run").click();
  await expect(clew.counters).toContainText(/[2-9] guesses/);
  await clew.button("Pause").click();
  await expect(page).not.toHaveURL(/step=0$/);
  await clew.speed.press("End");
  await page.keyboard.press("Space");
  await expect(clew.status).toHaveText("Solved. The board is full, after 4,208 guesses and 4,157 undos.");
  await clew.expectBoard(SOLUTION);
});

test("another puzzle ends the run, and Solve starts from the clues", async ({ clew }) => {
  await clew.open(at(500));
  await clew.button("Run").click();
  await clew.tab("Solve").click();
  await clew.expectBoard(TEXTBOOK);
  await clew.tab("Watch").click();
  await clew.button("Run").click();
  await clew.chooseExample("4×4");
  await expect(clew.status).toContainText("Plain. Put the first digit");
  await expect(clew.button("Run")).toBeVisible();
});

test("clashing clues are explained instead of searched", async ({ clew }) => {
  await clew.open("#p=1..1............&mode=watch");
  await expect(clew.status).toContainText("1 is in row 1 twice");
  await clew.button("Edit the clues").click();
  await expect(clew.tab("Solve")).toHaveAttribute("aria-selected", "true");
});

for (const row of table("step-counts.tsv").filter((row) => row.name === "forty-nine-guesses")) {
  const title = { plain: "Plain", forward: "Forward checking", fewest: "Fewest candidates", singles: "Singles", arc: "Arc consistency", cover: "Exact cover" }[row.strategy];
  test(`${title} introduces itself, and takes ${row.guesses} guesses`, async ({ clew, page }) => {
    await clew.openWithControls(watching(row.puzzle, row.strategy === "plain" ? "singles" : "plain", 5));
    await clew.button(title).click();
    await expect(clew.status).toContainText(`${title}. `);
    await clew.button("Go to the end").click();
    await expect(clew.status).toContainText(`after ${row.guesses} guesses and ${row.undos} undos`);
    await expect(page).toHaveURL(new RegExp(`strategy=${row.strategy}&step=[1-9]`));
  });
}

test("an unsolvable puzzle ends with every possibility tried", async ({ clew, page }) => {
  await clew.open(watching(`1${TEXTBOOK.slice(1)}`));
  await page.keyboard.press("End");
  await expect(clew.status).toContainText("every possibility has been tried");
});

test("Rewind runs backwards, and stops at the start", async ({ clew }) => {
  await clew.openWithControls(at(9));
  await clew.button("Rewind").click();
  await expect(clew.button("Pause")).toBeVisible();
  await clew.expectStep(0);
  await expect(clew.button("Run")).toBeVisible();
});

test("each skip lands on its step", async ({ clew, page }) => {
  const skip = async (name) => {
    await clew.button("Skip to").click();
    await clew.button(name).click();
  };
  await clew.openWithControls(at(1));
  await skip("Next guess");
  await clew.expectStep(3);
  await skip("Out of this subtree");
  await expect(clew.status).toContainText("Take 2 back out of r1c4");
  await clew.button("Go to the start").click();
  await skip("Next undo");
  await clew.expectStep(35);
  await clew.cell(1, 3).click();
  await skip("Next change of r1c3");
  await expect(clew.status).toContainText("Take 1 back out of r1c3");
  await clew.button("Skip to").click();
  await page.getByLabel("Step number").fill("12345");
  await page.keyboard.press("Enter");
  await clew.expectStep(12345);
  await expect(clew.button("Next guess")).toBeHidden();
});

test("changing the link in an open tab goes to that moment", async ({ clew }) => {
  await clew.open(at(10));
  await clew.open(at(40000));
  await clew.expectStep(40000);
  await expect(clew.counters).toContainText("of 45,967 steps");
  await clew.open(watching(TEXTBOOK, "forward", 74));
  await expect(clew.status).toContainText("no digit fits r2c9");
});

test("the timeline covers 761 million steps, and can be dragged", async ({ clew, page }) => {
  await clew.open(watching(AGAINST_PLAIN));
  await expect(clew.timeline).toHaveAttribute("max", "760928102", { timeout: 25_000 });
  const { x, y, width } = await clew.timeline.boundingBox();
  await page.mouse.move(x + 2, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 20, { steps: 5 });
  await page.mouse.up();
  const step = Number(await clew.timeline.inputValue());
  expect(step / 760928102).toBeCloseTo(0.5, 1);
  await clew.expectStep(step);
  await clew.button("Back").click();
  await clew.expectStep(step - 1);
});

test("a search too long to finish stays usable, and looking ahead can be stopped and resumed", async ({ clew, page }) => {
  await clew.open(watching(ENDLESS));
  await clew.button("Step").click();
  await clew.expectStep(1);
  await expect(clew.counters).toContainText(/of [\d,]{9,}\+ steps/);
  await clew.button("Stop").click();
  await expect.poll(() => page.workers().length).toBe(0);
  const stoppedAt = await clew.counters.textContent();
  await clew.button("Look further").click();
  await expect(clew.counters).not.toHaveText(stoppedAt);
});

test("leaving the tab in mid-run keeps the place", async ({ clew }) => {
  await clew.open(at(0));
  await clew.button("Run").click();
  await expect(clew.counters).toContainText(/[2-9] guesses/);
  await clew.tab("Solve").click();
  await clew.tab("Watch").click();
  expect(Number(await clew.timeline.inputValue())).toBeGreaterThanOrEqual(3);
});

test("a far link says where it is going, keeps its address, and does not come back", async ({ clew, page }) => {
  const endless = watching(ENDLESS, "plain", "18446744073709551614");
  await clew.open(endless);
  await expect(clew.status).toContainText("Going to step 18,446,744,073,709,551,614");
  await expect(clew.button("Pause")).toBeHidden();
  await page.keyboard.press("Space");
  await expect(clew.status).toContainText("Going to step");
  expect(page.url()).toContain(endless);
  await page.goto("about:blank");
  await clew.open();
  await expect(clew.status).toContainText("Plain. Put the first digit");
});

test("a link opened in mid-run is followed, though the address was rewritten before it was read", async ({ clew, page }) => {
  await clew.open(at(0));
  await clew.button("Run").click();
  await page.evaluate(([link, old]) => {
    location.hash = link;
    history.replaceState(null, "", old);
  }, [watching(TEXTBOOK, "forward", 74), at(3)]);
  await expect(clew.status).toContainText("no digit fits r2c9");
  await expect(page).toHaveURL(/strategy=forward&step=74$/);
});

test("Every solution finds 288 on the empty 4×4", async ({ clew, page }) => {
  await clew.openWithControls(watching(".".repeat(16)));
  await clew.switch("Every solution").click();
  await page.keyboard.press("End");
  await expect(clew.status).toContainText("The puzzle has 288 solutions");
  await expect(clew.counters).toContainText("288 solutions");
  await expect(page).toHaveURL(/all=1/);
});
