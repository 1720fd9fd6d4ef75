import { fileURLToPath } from "node:url";
import { MISTYPED, NEWSPAPER, TEXTBOOK, VERY_HARD, expect, fixture, table, test } from "./clew.js";

const expected = Object.fromEntries(table("inputs/expected.tsv").map((row) => [row.file, row.value]));
const path = (name) => fileURLToPath(new URL(`../fixtures/inputs/${name}`, import.meta.url));

/** Drops a file of `text`, repeated `times` times, on the board. */
async function drop(page, name, text, times = 1) {
  const dataTransfer = await page.evaluateHandle(([name, text, times]) => {
    const data = new DataTransfer();
    data.items.add(new File([text.repeat(times)], name));
    return data;
  }, [name, text, times]);
  await page.getByRole("grid").dispatchEvent("drop", { dataTransfer });
}

test("a sample of every family pastes", async ({ clew }) => {
  await clew.open();
  for (const name of [
    "grid-unicode-box-drawing.txt", "spreadsheet-first-row-empty.tsv", "leetcode-input-and-output.txt", "php-keys-from-one.php",
    "classic-solution-listed-first.ipuz", "opensudoku-saved-game.opensudoku", "link-sudokuwiki-packed.txt", "solo-game-id.txt",
  ]) {
    await clew.paste(fixture(`inputs/${name}`));
    await clew.expectBoard(expected[name]);
  }
});

test("a dropped file opens, and says what was left out", async ({ clew, page }) => {
  await clew.open();
  await drop(page, "game.sdk", fixture("inputs/sadman-puzzle-and-state.sdk"));
  await clew.expectBoard(expected["sadman-puzzle-and-state.sdk"]);
  await expect(clew.notice).toContainText("entries were left out");
});

test("Open previews a chosen file before it touches the board", async ({ clew, page }) => {
  await clew.open();
  await clew.menu("Open");
  await page.getByLabel("Choose a file").setInputFiles(path("grid-utf16-bom.txt"));
  await expect(clew.dialog).toContainText("A 9×9 puzzle with 26 clues");
  await expect(clew.dialog.locator("svg text")).toHaveCount(26);
  expect(page.url()).toContain(TEXTBOOK);
  await clew.button("Open it").click();
  await clew.expectBoard(expected["grid-utf16-bom.txt"]);
});

test("refused text waits in Open, where it can be mended", async ({ clew, page }) => {
  await clew.open();
  await clew.paste(fixture("inputs/refuse-row-one-short.txt"));
  await expect(clew.notice).toContainText("row 5 has 8 cells; it needs 9");
  await clew.menu("Open");
  const box = page.getByLabel("Puzzle text");
  await expect(clew.button("Open it")).toBeDisabled();
  await box.fill((await box.inputValue()).replace(".....574", "......574"));
  await clew.button("Open it").click();
  await expect(clew.cell(5, 7)).toHaveAccessibleName(/5, clue/);
});

test("an unknown rule is refused by name, and a huge file is sent to the command", async ({ clew, page }) => {
  await clew.open();
  await clew.paste(".Modular~3~R1C1~R1C2~R1C3.~R5C5_1");
  await expect(clew.notice).toContainText("Modular");
  await drop(page, "huge.txt", `${TEXTBOOK}\n`, 500_000);
  await expect(clew.notice).toContainText("limit of 40 MB. The clew command");
  await clew.expectBoard(TEXTBOOK);
});

test("a puzzle in 0 to F is shown, typed, linked and answered in 0 to F", async ({ clew, page }) => {
  await clew.open();
  await clew.paste(fixture("inputs/size-16-hex-zero-to-f.txt"));
  await expect(page).toHaveURL(/digits=0-F/);
  await clew.reload();
  await clew.cell(1, 3).click();
  await page.keyboard.type("0");
  await clew.button("Solve").click();
  await expect.poll(() => clew.board()).toMatch(/^4.0[0-9A-F]{253}$/);
});

test("a collection lists its puzzles, reports a bad line, and solves them all", async ({ clew, page }) => {
  await clew.open();
  await drop(page, "<img src=x>.txt", [NEWSPAPER, TEXTBOOK.slice(1), MISTYPED, ".".repeat(81)].join("\n"));
  await expect(clew.dialog.getByRole("heading")).toHaveText("<img src=x>.txt");
  await expect(clew.region("Not read")).toContainText("Line 2: found 80 cells");
  await clew.button("Solve all").click();
  await expect(clew.dialog).toContainText("1 with one solution, 1 with several solutions, 1 with no solution");
  expect((await clew.download("Download results")).split("\n").slice(2, 4)).toEqual(["2,,unreadable,", `3,${MISTYPED},none,`]);
  await page.getByRole("switch", { name: "Only the faulty" }).click();
  await clew.dialog.locator(".choice").first().click();
  await clew.expectBoard(MISTYPED);
  await expect(clew.button("Previous puzzle")).toBeDisabled();
  await clew.button("Next puzzle").click();
  await clew.expectBoard(".".repeat(81));
});

test("a file of 32 MB opens, and Solve all can be stopped and resumed", async ({ clew, page }) => {
  test.slow();
  await clew.open();
  await drop(page, "many.sdm", `${VERY_HARD}\n`, 410_000);
  await expect(clew.dialog).toContainText("410,000 puzzles", { timeout: 30_000 });
  await page.getByLabel("From").fill("409999");
  await page.keyboard.press("Tab");
  await expect(clew.dialog.locator(".choice")).toHaveCount(2);
  await clew.button("Solve all").click();
  await expect(clew.dialog).toContainText(/[\d,]+ with one solution/);
  await clew.button("Stop").click();
  await clew.button("Solve the rest").click();
  await expect(clew.dialog).toContainText("410,000 with one solution", { timeout: 60_000 });
  expect((await clew.download("Download results")).slice(-200)).toContain(`410000,${VERY_HARD},unique,"=""812753649`);
});

for (const way of ["Ctrl+V", "the Paste button", "the Open dialog"]) {
  test(`a table copied from a web page keeps its empty cells, by ${way}`, async ({ clew, page }) => {
    const rows = NEWSPAPER.match(/.{9}/g);
    const html = `<table>${rows.map((row) => `<tr>${[...row].map((cell) => `<td>${cell.replace(".", "")}</td>`).join("")}</tr>`).join("")}</table>`;
    const flavours = { "text/html": html, "text/plain": rows.join("\n").replaceAll(".", "") };
    await clew.open();
    await page.evaluate((flavours) => {
      const blobs = Object.entries(flavours).map(([type, text]) => [type, new Blob([text], { type })]);
      return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    }, flavours);
    if (way === "the Open dialog") await clew.menu("Open");
    await (way === "the Paste button" ? clew.button("Paste").click() : page.keyboard.press("ControlOrMeta+v"));
    if (way === "the Open dialog") await clew.button("Open it").click();
    await clew.expectBoard(NEWSPAPER);
  });
}
