import { NEWSPAPER, PHONE, SOLUTION, TEXTBOOK, expect, test } from "./clew.js";

/** The first two rows are filled in, with a 1 for the 4 in row 1 and a 3 for the 8 in row 2. */
const ON_PAPER = `531678912672195343${TEXTBOOK.slice(18)}`;
const marked = (page, state) => page.getByRole("gridcell", { name: state });

test("a first visitor is not asked about a paper", async ({ clew }) => {
  await clew.open();
  await clew.button("Play with hints").waitFor();
  await expect(clew.button("Check my paper")).toBeHidden();
  await expect(clew.button("My digits")).toBeHidden();
});

test("digits typed among the clues are checked, undone and kept over a reload", async ({ clew, page }) => {
  await clew.open(`#p=${NEWSPAPER}`);
  await clew.button("Check my paper").click();
  await page.keyboard.type("32");
  await expect(clew.status).toContainText("your 2 digits are right");
  await page.keyboard.type("1");
  await expect(clew.status).toHaveText("One mistake. The puzzle has one solution; your digit in r1c6 is wrong.");
  await clew.reload();
  await clew.expectBoard(`396241${NEWSPAPER.slice(6)}`);
  await expect(marked(page, "wrong")).toHaveAccessibleName("row 1, column 6, 1, entry, wrong");
  expect(page.url()).toContain(NEWSPAPER);

  await clew.button("Undo").click();
  await expect(clew.status).toContainText("Right so far");
  await clew.button("Hint from here").click();
  await clew.button("Explain").waitFor();
  await clew.expectBoard(`39624.${NEWSPAPER.slice(6)}`);
});

test("X changes the kind of the selected digit", async ({ clew, page }) => {
  await clew.open(`#p=534${TEXTBOOK.slice(3)}`);
  await clew.cell(1, 3).click();
  await page.keyboard.press("x");
  await expect(clew.cell(1, 3)).toHaveAccessibleName(/4, entry$/);
  await page.keyboard.press("x");
  await expect(clew.cell(1, 3)).toHaveAccessibleName(/4, clue$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a filled grid with no solution is sorted by taps, and only the wrong digits are marked", async ({ clew, page }) => {
    await clew.open(`#p=${ON_PAPER}`);
    await clew.button("Check my paper").tap();
    await expect(clew.status).toContainText("Tap each digit");
    for (let index = 0; index < 18; index++) {
      if (TEXTBOOK[index] === ".") await clew.cell(Math.floor(index / 9) + 1, (index % 9) + 1).tap();
    }
    await expect(clew.status).toContainText("The puzzle has one solution; these 2 of your digits are wrong: r1c3 and r2c9.");
    await expect(marked(page, "wrong")).toHaveCount(2);
    await expect(marked(page, /clash|mistyped|conflict/)).toHaveCount(0);
    await clew.expectBoard(ON_PAPER);
    for (const name of ["Hint from here", "Tap to swap", "Solve"]) await expect(clew.button(name)).toBeInViewport({ ratio: 0.99 });

    await clew.button("Solve").tap();
    await clew.expectBoard(SOLUTION);
    await expect(clew.cell(1, 3)).toHaveAccessibleName(/you wrote 1/);
    await clew.button("Take out my digits").tap();
    await clew.expectBoard(TEXTBOOK);
  });
});
