import { PHONE, TEXTBOOK, expect, playing, test } from "./clew.js";

const place = (index) => [Math.floor(index / 9) + 1, (index % 9) + 1];
const cellIn = (clew, index) => clew.dialog.getByRole("gridcell", { name: `row ${place(index)[0]}, column ${place(index)[1]}, ` });

/** A naked pair and something that it removes, worked out from the candidates that the cells announce. */
async function nakedPair(clew) {
  const names = await clew.dialog.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const candidates = names.map((name) => name.match(/candidates ([\d ]+)/)?.[1].split(" ") ?? []);
  const all = [...candidates.keys()];
  for (const houseOf of [(at) => Math.floor(at / 9), (at) => at % 9, (at) => Math.floor(at / 27) * 3 + Math.floor((at % 9) / 3)]) {
    for (const first of all.filter((at) => candidates[at].length === 2)) {
      const others = all.filter((at) => at !== first && houseOf(at) === houseOf(first));
      const second = others.find((at) => `${candidates[at]}` === `${candidates[first]}`);
      for (const digit of second === undefined ? [] : candidates[first]) {
        const loser = others.find((at) => at !== second && candidates[at].includes(digit));
        if (loser !== undefined) return { first, second, loser, digit };
      }
    }
  }
  throw new Error("there is no naked pair");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("three pairs found by an independent eye master the lesson, and that is remembered", async ({ clew, page }) => {
    await clew.open(playing(TEXTBOOK));
    await clew.button("Lessons").tap();
    await clew.dialog.getByRole("button", { name: "Naked pair" }).tap();
    const status = clew.dialog.getByRole("status");
    await expect(status).toContainText("In this example");
    for (const onward of ["Find it yourself", "Try another", "Try another"]) {
      await clew.button(onward).tap();
      await expect(status).toContainText("Mark the pattern");
      const { first, second, loser, digit } = await nakedPair(clew);
      await cellIn(clew, first).tap();
      await clew.button("Check cells").tap();
      await expect(status).toHaveText("Not yet. This pattern has 2 cells.");
      await cellIn(clew, second).tap();
      await clew.button("Check cells").tap();
      await expect(status).toContainText("That is the pattern");
      await cellIn(clew, loser).tap();
      await clew.dialog.getByRole("button", { name: digit, exact: true }).tap();
      await expect(status).toContainText(/^Right/);
      await expect(clew.button("Try another")).toBeInViewport({ ratio: 1 });
    }
    await clew.reload();
    await clew.button("Lessons").tap();
    await expect(page.getByRole("button", { name: "Naked pair Mastered" })).toBeVisible();
  });
});

test("a hint's name opens its lesson, whose keys leave the game alone", async ({ clew, page }) => {
  await clew.open(playing(TEXTBOOK));
  await clew.cell(1, 3).click();
  await clew.button("Hint").click();
  await page.getByRole("link", { name: "Hidden single" }).click();
  const status = clew.dialog.getByRole("status");
  await expect(status).toContainText("In this example");
  await clew.settle();
  await page.keyboard.press("Enter");
  await expect(status).toContainText("Your turn");
  await page.keyboard.press("4");
  await expect(status).toContainText("Select an empty cell");
  await page.keyboard.press("Escape");
  await expect(clew.dialog).toBeHidden();
  await clew.expectBoard(TEXTBOOK);
  await expect(clew.status).toContainText("Hidden single. In box 2");
});

test("a link opens a lesson, with its chain drawn", async ({ clew, page }) => {
  await page.goto("./#learn=xy-chain");
  await expect(clew.dialog.locator(".links path").first()).toBeAttached();
});
