import { Clew, NEWSPAPER, SMALL, TEXTBOOK, expect, test } from "./clew.js";

const stored = (page) => page.evaluate(() => localStorage.getItem("clew"));

test("work and its history survive a reload, with or without the link", async ({ clew, page }) => {
  await clew.open();
  await clew.button("Clear").click();
  await page.keyboard.type("123");
  await clew.expectBoard("123".padEnd(81, "."));
  await clew.reload();
  await clew.expectBoard("123".padEnd(81, "."));
  await clew.open();
  await clew.button("Undo").click();
  await clew.expectBoard("12".padEnd(81, "."));
});

test("opening a link, even in an open tab, keeps the work that it replaces", async ({ clew, page }) => {
  await clew.open(`#p=${NEWSPAPER}`);
  await clew.open(`#p=${SMALL}&unknown=key`);
  await clew.expectBoard(SMALL);
  await clew.reload();
  await clew.button("New").click();
  await page.getByRole("button", { name: "9×9, 40 clues" }).click();
  await clew.expectBoard(NEWSPAPER);
});

test("two tabs keep each other's work", async ({ clew, page, context }) => {
  await clew.open();
  await new Clew(await context.newPage()).open(`#p=${NEWSPAPER}`);
  await clew.button("Clear").click();
  await expect.poll(async () => JSON.parse(await stored(page))).toMatchObject({
    puzzle: { present: { grid: ".".repeat(81) } },
    earlier: [{ grid: NEWSPAPER }],
  });
});

test("a damaged link is explained, and stays in the address bar", async ({ clew, page }) => {
  await clew.open(`#p=${NEWSPAPER.slice(2)}`);
  await expect(clew.notice).toContainText("Found 79 cells");
  await clew.expectBoard(TEXTBOOK);
  expect(page.url()).toContain(`#p=${NEWSPAPER.slice(2)}`);
});

for (const [save, words] of [["{not json", "could not be read"], ['{"version":999}', "newer Clew"]]) {
  test(`the save ${save} is kept until the person replaces it`, async ({ clew, page }) => {
    await page.addInitScript((save) => localStorage.setItem("clew", save), save);
    await clew.open();
    await clew.button("Clear").click();
    await expect(page.getByText(words)).toBeVisible();
    expect(await stored(page)).toBe(save);
    await clew.button("Replace it").click();
    await expect(page.getByText("Not saving")).toBeHidden();
    expect(JSON.parse(await stored(page)).puzzle.present.grid).toBe(".".repeat(81));
    expect(await page.evaluate(() => localStorage.getItem("clew-set-aside"))).toBe(save);
  });
}

for (const [fault, sabotage] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }),
  full: () => { Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }; },
})) {
  test(`with storage ${fault} the page works, and says that it is not saving`, async ({ clew, page }) => {
    await page.addInitScript(sabotage);
    await clew.open(`#p=${NEWSPAPER}`);
    await expect(clew.status).toContainText("One solution");
    await expect(page.getByText("storage is blocked or full")).toBeVisible();
  });
}
