import { MISTYPED, PHONE, TEXTBOOK, expect, test } from "./clew.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a typo is marked, mended with one tap, and that can be undone", async ({ clew, page }) => {
    await clew.open(`#p=${MISTYPED}`);
    await expect(clew.status).toContainText("No solution. A clue may be mistyped.");
    await expect(clew.cell(1, 1)).toHaveAccessibleName(/may be mistyped/);
    for (const fix of await page.getByRole("button", { name: "→" }).all()) await expect(fix).toBeInViewport({ ratio: 1 });
    await clew.button("r1c1 → 5").tap();
    await clew.expectBoard(TEXTBOOK);
    await expect(clew.status).toContainText("One solution");
    await clew.button("Undo").tap();
    await clew.expectBoard(MISTYPED);
  });
});

test("a clash, and a clue in the wrong cell, get their fixes as they are typed", async ({ clew, page }) => {
  await clew.open();
  await page.keyboard.type("3");
  await expect(clew.button("r1c1 → 5")).toBeVisible();
  await page.keyboard.press("Home");
  await page.keyboard.type("53.7.");
  await clew.button("r1c4 → r1c5").click();
  await clew.expectBoard(TEXTBOOK);
});

test("when no single change helps, the clues in conflict are marked", async ({ clew, page }) => {
  await clew.open(`#p=${"12345678.........9".padEnd(72, ".")}2........`);
  await expect(clew.status).toContainText("The marked clues cannot all be right");
  await expect(clew.cell(2, 9)).toHaveAccessibleName(/in conflict/);
  await expect(clew.cell(9, 1)).not.toHaveAccessibleName(/in conflict/);
  await expect(page.getByRole("button", { name: "→" })).toHaveCount(0);
});

test("several solutions can be paged through, and seen all at once", async ({ clew }) => {
  await clew.open();
  await clew.chooseExample("A missing clue");
  await expect(clew.status).toContainText("2 solutions. A clue is probably missing");
  await clew.button("Solve").click();
  await expect(clew.button("Next solution")).toBeVisible();
  const first = await clew.board();
  await clew.button("Next solution").click();
  await expect.poll(() => clew.board()).not.toBe(first);
  const second = await clew.board();
  await clew.button("All at once").click();
  await clew.expectBoard([...first].map((digit, index) => (digit === second[index] ? digit : ".")).join(""));
  await expect(clew.cell(3, 8)).toHaveAccessibleName(/can be 5 or 6/);
});

test("a count goes on past a thousand when asked, and can be stopped", async ({ clew }) => {
  await clew.open(`#p=${".".repeat(24)}123456456123`);
  await expect(clew.status).toContainText("More than 1,000 solutions");
  await clew.button("Count on").click();
  await expect(clew.status).toContainText("1,408 solutions");

  await clew.open(`#p=${"123456789ABCDEFG".padStart(256, ".")}`);
  await clew.button("Count on").click();
  await expect(clew.status).toContainText(/[\d,]{5,} so far/);
  await clew.button("Stop").click();
  await expect(clew.status).toContainText(/^More than [\d,]+ solutions\. A clue/);
});
