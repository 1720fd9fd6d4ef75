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
