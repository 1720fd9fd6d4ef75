import { Clew, NEWSPAPER, SMALL, TEXTBOOK, expect, playing, test } from "./clew.js";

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
  await clew.button("Blank board").click();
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

test("a save of 50,000 nested arrays is reported, and the page opens", async ({ clew, page }) => {
  await page.addInitScript(() => localStorage.setItem("clew", `{"x":${"[".repeat(50_000)}${"]".repeat(50_000)},"version":2}`));
  await clew.open();
  await expect(page.getByText("could not be read")).toBeVisible();
});

test("the browser is asked to keep the work once there is some, and a backup restores it", async ({ clew, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await clew.open(playing(TEXTBOOK));
  await expect(clew.button("Hint")).toBeEnabled();
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await clew.cell(1, 3).click();
  await page.keyboard.press("4");
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
  await clew.menu("Export");
  const backup = await clew.download("Save a backup");

  await page.goto("./manifest.webmanifest");
  await page.evaluate(() => localStorage.clear());
  await clew.open(`#p=${NEWSPAPER}`);
  await clew.menu("Export");
  await page.getByLabel("Restore a backup").setInputFiles({ name: "clew-backup.json", mimeType: "application/json", buffer: Buffer.from(backup) });
  await expect(clew.dialog).toContainText("A backup with 1 game");
  await clew.button("Open it").click();
  await expect(clew.notice).toContainText("Backup restored");
  await clew.reload();
  await clew.expectBoard(`534${TEXTBOOK.slice(3)}`);
  await clew.menu("Blank board");
  await expect(clew.dialog).toContainText("9×9, 40 clues");
});
