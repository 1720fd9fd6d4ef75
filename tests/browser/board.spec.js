import { NEWSPAPER, PHONE, SMALL, TEXTBOOK, expect, test } from "./clew.js";

test("a first visit shows an example, one click from an empty board", async ({ clew }) => {
  await clew.open();
  await clew.expectBoard(TEXTBOOK);
  await clew.button("Clear").click();
  await clew.expectBoard(".".repeat(81));
  await clew.button("Undo").click();
  await clew.expectBoard(TEXTBOOK);
  await clew.button("Redo").click();
  await clew.expectBoard(".".repeat(81));
});

for (const blank of ["0", ".", " "]) {
  test(`a puzzle is typed straight in, with "${blank}" for blanks`, async ({ clew, page }) => {
    await clew.open();
    await clew.button("Clear").click();
    await page.keyboard.type(NEWSPAPER.replaceAll(".", blank));
    await clew.expectBoard(NEWSPAPER);
    await expect(clew.status).toContainText("One solution");
    await expect(page).toHaveURL(new RegExp(`#p=${NEWSPAPER}$`));
  });
}

test("arrows move, Delete and Backspace erase, and Ctrl+Z undoes", async ({ clew, page }) => {
  await clew.open();
  await clew.cell(1, 1).click();
  for (const key of ["ArrowRight", "Delete", "Backspace", "ArrowDown"]) await page.keyboard.press(key);
  await clew.expectBoard(`..${TEXTBOOK.slice(2)}`);
  await expect(clew.cell(2, 1)).toBeFocused();
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveCount(1);
  await page.keyboard.press("Control+z");
  await clew.expectBoard(`5.${TEXTBOOK.slice(2)}`);
});

test("an AZERTY top row types digits, and Ctrl with a digit does not", async ({ clew }) => {
  await clew.open();
  await clew.cell(1, 3).click();
  await clew.cell(1, 3).dispatchEvent("keydown", { key: "1", code: "Digit1", ctrlKey: true });
  await clew.cell(1, 3).dispatchEvent("keydown", { key: "'", code: "Digit4" });
  await clew.expectBoard(`534${TEXTBOOK.slice(3)}`);
});

test("the selected cell's houses and equal digits are tinted", async ({ clew }) => {
  await clew.open();
  await clew.cell(1, 1).click();
  const colour = (row, column) => clew.cell(row, column).evaluate((cell) => getComputedStyle(cell).backgroundColor);
  const [plain, house, equal] = [await colour(5, 5), await colour(1, 9), await colour(2, 6)];
  expect(new Set([plain, house, equal]).size).toBe(3);
  expect([await colour(9, 1), await colour(3, 3)]).toEqual([house, house]);
});

test("a clash is marked as it is typed, in words as well", async ({ clew, page }) => {
  await clew.open();
  await clew.cell(1, 3).click();
  await page.keyboard.type("7");
  await expect(clew.cell(1, 3)).toHaveAccessibleName(/^row 1, column 3, 7, clue, clash/);
  await expect(clew.cell(1, 5)).toHaveAccessibleName(/clash/);
  await expect(clew.status).toHaveText("No solution. 7 is in row 1 twice, at r1c3 and r1c5.");
});

test("Blank board starts a board of another size, ready to type in", async ({ clew, page }) => {
  await clew.open();
  await clew.button("Blank board").click();
  await clew.button("16×16").click();
  await page.keyboard.type(" 9ag");
  await clew.expectBoard(".9AG".padEnd(256, "."));
});

test("paste reads a line or a grid, wherever the focus is", async ({ clew }) => {
  await clew.open();
  await clew.paste(`Monday\n${NEWSPAPER.replaceAll(".", "0").match(/.{9}/g).join("\n")}`);
  await clew.expectBoard(NEWSPAPER);
  await clew.tab("Watch").click();
  await clew.paste(SMALL);
  await clew.expectBoard(SMALL);
});

test("bad text leaves the board as it was and says why", async ({ clew }) => {
  await clew.open();
  await clew.paste(NEWSPAPER.slice(1));
  await expect(clew.notice).toContainText("found 80 cells; a 9×9 puzzle needs 81");
  await clew.expectBoard(TEXTBOOK);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a puzzle is entered on the keypad, with no field for a system keyboard", async ({ clew, page }) => {
    await clew.open(`#p=${".".repeat(16)}`);
    for (const cell of SMALL) await clew.button(cell === "." ? "Blank" : cell).tap();
    await clew.expectBoard(SMALL);
    await expect(clew.status).toContainText("One solution");
    await expect(page.getByRole("textbox")).toHaveCount(0);
  });

  test("the Paste button reads the clipboard", async ({ clew, page }) => {
    await clew.open();
    await page.evaluate((text) => navigator.clipboard.writeText(text), NEWSPAPER);
    await clew.button("Paste").tap();
    await clew.expectBoard(NEWSPAPER);
  });
});
