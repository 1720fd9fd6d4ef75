import { PHONE, expect, playing, test, watching } from "./clew.js";
import { KILLER, drag } from "./variants.js";

const JIGSAW = ".Shape~4x4.NoBoxes.Jigsaw~1112132233243444";
const sums = (page) => page.getByRole("group", { name: "Sums" });

test("Watch names and draws the cage that rejects a digit, and marks its line of the code", async ({ clew, page }) => {
  await clew.open(watching(".Shape~4x4.Cage~7~R1C1~R1C2", "plain", 1));
  await expect(clew.status).toContainText("1 is too small for r1c1: this cage has 0 of its 7, with two cells left.");
  await expect(page.locator(".broken-rule")).toBeVisible();
  await expect(clew.cell(1, 2)).toHaveAccessibleName(/in the rule that would break, cage of 7/);
  await expect(clew.region("Code").locator("[aria-current]")).toContainText(["clashes", "breaks_rule", "misses_sum"]);
});

test("a long search of a variant goes back to a step through the worker's checkpoints", async ({ clew, page }) => {
  await clew.openWithControls(`${watching(".Shape~6x6.~R1C1_1~R1C2_2.AntiKnight", "plain", 20000)}&all=1`);
  await clew.expectStep(20000);
  const [board, said] = [await clew.board(), await clew.status.textContent()];
  await expect(clew.counters).not.toContainText("+");
  await page.keyboard.press("End");
  await expect(clew.status).toContainText("Finished");
  await clew.button("Skip to").click();
  await page.getByLabel("Step number").fill("20000");
  await clew.button("Go").click();
  await expect(clew.status).toHaveText(said);
  await clew.expectBoard(board);
});

test("a strategy that cannot add says so and offers the others, and sits out the race", async ({ clew, page }) => {
  await clew.open(watching(KILLER, "cover"));
  await expect(clew.status).toContainText(/Exact cover does not apply.*add digits up/);
  await clew.button("Singles").click();
  await clew.button("More controls").click();
  await clew.button("Race all").click();
  await expect(page.locator(".lane.finished")).toHaveCount(4);
  await expect(page.getByText("Arc consistency does not apply")).toBeVisible();
});

test("exact cover takes a jigsaw's regions, and Your program says that it does not", async ({ clew }) => {
  await clew.open(watching(JIGSAW, "cover", 1));
  await expect(clew.region("Matrix")).toContainText("reg1");
  await clew.button("Your program").click();
  await expect(clew.notice).toContainText("Your program takes a classic puzzle");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a killer is played with its combinations in view, and nothing moves meanwhile", async ({ clew, page }) => {
    await clew.open(playing(KILLER));
    await expect(clew.status).toContainText("Your move");
    const places = () => Promise.all([page.getByRole("grid"), clew.button("Hint")].map((part) => part.boundingBox()));
    const atFirst = await places();
    await clew.cell(1, 1).tap();
    await expect(sums(page)).toHaveText("Cage of 3 in 2 cells: 12");
    await clew.button("4").tap();
    await expect(clew.status).toContainText("A rule is broken. The cage at r1c1");
    await expect(clew.cell(1, 2)).toHaveAccessibleName(/breaks a rule/);
    expect(await places()).toEqual(atFirst);

    await clew.reload();
    await expect(clew.cell(1, 1)).toHaveAccessibleName(/4, entry/);
    await clew.button("Undo").tap();
    await clew.button("Hint").tap();
    await expect(clew.status).toContainText("Cage combinations");
    expect(await places()).toEqual(atFirst);
  });
});

test("a drag shows the sum of whole cages", async ({ clew, page }) => {
  await clew.open(playing(KILLER));
  await expect(clew.status).toContainText("Your move");
  await drag(page, [12, 11, 21, 31]);
  await expect(sums(page)).toHaveText("These 4 cells total 9.");
});

test("New game and Print puzzles make a variant, and offer the same kind next time", async ({ clew, page }) => {
  await clew.open(playing(KILLER));
  await clew.button("New game").click();
  await expect(clew.button("Killer")).toHaveAttribute("aria-pressed", "true");
  for (const name of ["Jigsaw", "6×6", "Start"]) await clew.button(name).click();
  await expect(page).toHaveURL(/p=\.Shape~6x6\.NoBoxes\.Jigsaw/);
  await page.locator("body:not(.ignoring-taps)").waitFor();

  await clew.more("Print puzzles");
  await clew.button("Killer").click();
  await expect(clew.button("Print 2 pages, with answers")).toBeEnabled();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printout h2").first()).toContainText("6×6 Killer Sudoku");
  await expect(page.locator(".printout figure")).toHaveCount(8);
});
