import { SOLUTION, TEXTBOOK, expect, test } from "./clew.js";

const counters = (page) => page.getByRole("list", { name: "Counters" });
const at = (step) => `#p=${TEXTBOOK}&mode=watch&strategy=plain&step=${step}`;

test("Step shows and says a guess and a reject, and Back takes them back", async ({ clew, page }) => {
  await clew.open();
  await clew.tab("Watch").click();
  await clew.button("Step").click();
  await expect(clew.status).toContainText("Guess. 1 is not yet in the row, column or box of r1c3");
  await expect(clew.cell(1, 3)).toHaveAccessibleName(/1, guess 1/);
  await clew.button("Step").click();
  await expect(clew.status).toHaveText("Reject. 1 cannot go in r1c4: row 1 already has one, at r1c3.");
  await expect(clew.cell(1, 4)).toHaveAccessibleName("row 1, column 4, empty, 1 rejected");
  await expect(counters(page)).toContainText("1 guess");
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
  await clew.open(at(0));
  await clew.button("Run").click();
  await expect(counters(page)).toContainText("2 guesses");
  await clew.button("Pause").click();
  await expect(page).not.toHaveURL(/step=0$/);
  await page.getByRole("slider", { name: "Speed" }).press("End");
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
  await expect(clew.status).toContainText("Ready");
  await expect(clew.button("Run")).toBeVisible();
});

test("clashing clues are explained instead of searched", async ({ clew }) => {
  await clew.open("#p=1..1............&mode=watch");
  await expect(clew.status).toContainText("1 is in row 1 twice");
  await clew.button("Edit the clues").click();
  await expect(clew.tab("Solve")).toHaveAttribute("aria-selected", "true");
});
