import { NEWSPAPER, SOLUTION, TEXTBOOK, expect, test } from "./clew.js";

test("Share copies the link", async ({ clew, page }) => {
  await clew.open(`#p=${NEWSPAPER}`);
  await clew.menu("Share");
  await expect(clew.notice).toContainText("Link copied");
  expect(await clew.clipboard()).toBe(page.url());
});

test("the puzzle is copied, and its solution downloaded, from either tab", async ({ clew, page }) => {
  await clew.open(`#p=${TEXTBOOK}&mode=watch`);
  await clew.menu("Export");
  await page.getByLabel("Format").selectOption("Python list");
  await clew.button("Copy").click();
  await expect.poll(() => clew.clipboard()).toContain("board = [\n    [5, 3, 0, 0, 7, 0, 0, 0, 0],");
  await clew.button("Solution").click();
  await page.getByLabel("Format").selectOption("One line");
  expect(await clew.download("Download")).toBe(`${SOLUTION}\n`);
});

test("print is one black-on-white page with no controls, with or without the answer", async ({ clew, page }) => {
  const printed = async () => {
    await page.emulateMedia({ media: "print", colorScheme: "dark" });
    await expect(page.getByRole("button")).toHaveCount(0);
    await expect(page.locator(".printout text").first()).toHaveCSS("fill", "rgb(0, 0, 0)");
    expect((await page.pdf()).toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
    const digits = await page.locator(".printout text:visible").count();
    await page.emulateMedia({ media: "screen" });
    return digits;
  };
  await clew.open();
  expect(await printed()).toBe(30);
  await clew.menu("Export");
  await clew.button("Solution").click();
  expect(await printed()).toBe(81);
});

test("Export gives the solution that is on the board", async ({ clew, page }) => {
  await clew.open("#p=12..............");
  await clew.button("Solve").click();
  for (const number of ["2", "3"]) {
    await clew.button("Next solution").click();
    await expect(page.locator(".page-number")).toHaveText(number);
  }
  const shown = await clew.board();
  await clew.menu("Export");
  await clew.button("One of its solutions").click();
  await page.getByRole("combobox", { name: "Format" }).selectOption("One line");
  await expect(clew.dialog.getByRole("textbox")).toHaveValue(`${shown}\n`);
});

test("a game is printed with its notes", async ({ clew, page }) => {
  await clew.open(`#p=${TEXTBOOK}&mode=play`);
  await expect(clew.button("Hint")).toBeEnabled();
  await clew.cell(1, 3).click();
  for (const key of ["Shift+Digit1", "Shift+Digit4"]) await page.keyboard.press(key);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printout text[font-size]")).toHaveText(["1", "4"]);
});
