import { PHONE, TEXTBOOK, expect, test } from "./clew.js";
import { CAGES, EVERY_RULE, KILLER, MISTYPED_KILLER, drag, pointAt, swipe } from "./variants.js";

const RULE_TEXT = "One cage <b>lies</b>.";
const PARTLY_READ = JSON.stringify({
  size: 4,
  ruleset: RULE_TEXT,
  grid: Array(4).fill(Array(4).fill({})),
  killercage: CAGES.map(([sum, ...cells], index) => ({
    value: String(index === 0 ? 4 : sum),
    cells: cells.map((place) => `R${Math.floor(place / 10)}C${place % 10}`),
  })),
});

const expectPuzzle = (page, text) => expect.poll(() => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("p")).toBe(text);
const advice = (page) => page.locator(".tool-advice[aria-live]");

async function start(clew, kind, size) {
  await clew.open();
  await clew.menu("Blank board");
  await clew.button(kind).click();
  await clew.button(size).click();
  await clew.page.locator("body:not(.ignoring-taps)").waitFor();
}

async function takeTool(clew, title) {
  if (!(await clew.dialog.isVisible())) await clew.button("Rules").click();
  await clew.dialog.getByRole("button", { name: new RegExp(`^${title}`) }).click();
  await expect(clew.button(title)).toHaveAttribute("aria-pressed", "true");
  await clew.page.locator("body:not(.ignoring-taps)").waitFor();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a killer is entered with a drag and a sum for each cage, and nothing moves meanwhile", async ({ clew, page }) => {
    await start(clew, "Killer", "4×4");
    await expect(clew.status).toHaveText("16 cells to cover. The sums come to 0 of 40.");
    const places = () => Promise.all([page.getByRole("grid"), clew.button("5"), clew.button("Rules")].map((part) => part.boundingBox()));
    const atFirst = await places();
    for (const [sum, ...cells] of CAGES.slice(0, -1)) {
      await swipe(page, cells);
      for (const figure of String(sum)) await clew.button(figure).tap();
      await expect(advice(page)).toContainText(`Cage of ${sum} `);
      expect(await places()).toEqual(atFirst);
    }
    await expect(clew.status).toContainText("2 cells to cover");
    await expect(clew.cell(4, 3)).toHaveAccessibleName(/in no cage/);

    await swipe(page, CAGES.at(-1).slice(1));
    await expect(advice(page)).toContainText(`Filled in ${CAGES.at(-1)[0]}`);
    await expect(clew.status).toContainText("One solution");
    await expectPuzzle(page, KILLER);
    expect(await places()).toEqual(atFirst);
    for (const control of await page.locator(".side button").all()) {
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    }
  });

  test("an impossible cage says why at once, and a tap chooses it for removal", async ({ clew, page }) => {
    await start(clew, "Killer", "9×9");
    await swipe(page, [11, 12]);
    await clew.button("1").tap();
    await expect(clew.status).toContainText("79 cells to cover");
    await clew.button("9").tap();
    await expect(clew.status).toContainText("at most 17");
    await expect(clew.cell(1, 2)).toHaveAccessibleName(/cage of 19 at r1c1, breaks a rule/);
    await clew.button("Next").tap();
    await expect(clew.button("Remove")).toBeDisabled();
    await clew.cell(1, 2).tap();
    await clew.button("Remove").tap();
    await expect(clew.status).toContainText("81 cells to cover");
  });
});

test("a killer is entered by keyboard alone, undone, and gone on with after a reload", async ({ clew, page }) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await clew.open();
  for (const name of ["Blank board", "Killer", "9×9"]) await clew.button(name).press("Enter");
  await press("Shift+ArrowRight Shift+ArrowDown 1 2 Enter 7");
  await expectPuzzle(page, ".Cage~12~R1C1~R1C2~R2C2.Cage~7~R1C3");
  await expect(clew.cell(1, 3)).toBeFocused();

  await press("ControlOrMeta+z");
  await expect(advice(page)).toContainText("Undone");
  await clew.reload();
  await expect(clew.status).toContainText("78 cells to cover. The sums come to 12 of 405.");
  await press("ControlOrMeta+y Escape");
  await expectPuzzle(page, ".Cage~12~R1C1~R1C2~R2C2.Cage~7~R1C3");
  await expect(clew.button("Digits")).toHaveAttribute("aria-pressed", "true");
});

test("a jigsaw is painted, and then takes its clues", async ({ clew, page }) => {
  await start(clew, "Jigsaw", "4×4");
  for (const region of [[13, 12, 11, 21], [14, 24, 23, 33], [22, 32, 31, 41]]) await drag(page, region);
  await expectPuzzle(page, ".Shape~4x4.NoBoxes.Jigsaw~1112132233243444");
  await clew.button("Digits").click();
  await page.keyboard.type("1   1");
  await expect(clew.status).toContainText("No solution");
  await expect(clew.cell(2, 1)).toHaveAccessibleName("row 2, column 1, 1, clue, region 1, breaks a rule");
});

test("lines are dragged, dots tapped on an edge, and outside clues typed in the margin", async ({ clew, page }) => {
  await start(clew, "Other rules", "6×6");
  await clew.dialog.getByRole("switch", { name: "Anti-king" }).click();
  await takeTool(clew, "Thermometer");
  await drag(page, [11, 22, 23]);
  await takeTool(clew, "Black dot");
  const { x, y } = await pointAt(page, 4.45, 4);
  await page.mouse.click(x, y);
  await takeTool(clew, "Sandwich");
  await clew.button("Left of row 6").click();
  await page.keyboard.type("12");
  await expectPuzzle(page, ".Shape~6x6.AntiKing.Thermo~R1C1~R2C2~R2C3.BlackDot~R4C4~R5C4.Sandwich~12~R6");
  await expect(page.getByText("Rules not drawn: Anti-king")).toBeVisible();
  await expect(clew.cell(2, 2)).toHaveAccessibleName(/thermometer from r1c1, cell 2 of 3/);
});

test("a wrong sum is mended by one tap", async ({ clew, page }) => {
  await clew.open(`#p=${MISTYPED_KILLER}`);
  await expect(clew.status).toContainText("The sums come to 41, and a full board to 40");
  await clew.button("r1c1: 4 → 3").click();
  await expect(clew.status).toContainText("One solution");
  await expectPuzzle(page, KILLER);
});

test("a partly read puzzle is warned of before any typo, also after a reload and by its link", async ({ clew, page }) => {
  const expectWarning = async () => {
    await expect(clew.status).toContainText("No solution, by the rules that were read");
    await expect(page.getByRole("blockquote")).toHaveText(RULE_TEXT);
    await expect(page.locator(".fix")).toHaveCount(0);
  };
  await clew.open();
  await clew.paste(PARTLY_READ);
  await expectWarning();
  await clew.reload();
  await expectWarning();

  const link = new URL(page.url()).hash;
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await clew.open(link);
  await expectWarning();
  await clew.button("Look for a typo").click();
  await expect(clew.button("r1c1: 4 → 3")).toBeVisible();
});

test("a collection shows the warning and the rule text with the verdict", async ({ clew, page }) => {
  await clew.open();
  await clew.paste(PARTLY_READ);
  await expect(clew.status).toContainText("No solution");
  await clew.menu("Export");
  await page.getByLabel("Format").selectOption({ index: 2 });
  const link = await page.getByLabel("Exported text").inputValue();
  await page.keyboard.press("Escape");
  await clew.paste([TEXTBOOK, KILLER, link].join("\n"));
  await clew.button("Solve all").click();
  await expect(clew.dialog).toContainText("Of these, 1 may have rules that Clew could not read");
  await expect(clew.dialog.getByRole("button", { name: "No. 3" })).toContainText(RULE_TEXT);
  expect(await clew.download("Download results")).toMatch(/^line,puzzle,verdict,solution,warning/);
});

test("Export and print keep the rules", async ({ clew, page }) => {
  await clew.open(`#p=${EVERY_RULE}`);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printout").getByText("Anti-king")).toBeVisible();
  await page.emulateMedia({ media: "screen" });
  await clew.menu("Export");
  await expect(page.getByLabel("Exported text")).toHaveValue(/\.Thermo~R1C4~R1C5~R2C6/);
  await expect(page.getByLabel("Format").getByRole("option")).toHaveCount(3);
  await page.getByLabel("Format").selectOption("SVG picture");
  expect(await clew.download("Download")).toContain(">12</text>");
});

test("a classic puzzle shows nothing of variants", async ({ clew }) => {
  await clew.open();
  await expect(clew.status).toContainText("One solution");
  await expect(clew.button("Rules")).toHaveCount(0);
});
