import { Clew, PHONE, expect, test } from "./clew.js";

const BEFORE_MIDNIGHT = new Date("2027-03-01T23:50:00+13:00");

async function startEasy(clew) {
  await clew.open("#daily=1");
  await clew.dialog.getByRole("button", { name: "Easy" }).click();
  await expect(clew.page.getByText("Daily · Easy")).toBeVisible();
  return clew.board();
}

/** Takes the answer from Solve, and types it in Play. */
async function finish(clew) {
  const clues = await clew.board();
  await clew.tab("Solve").click();
  await clew.button("Solve").click();
  await expect.poll(() => clew.board()).not.toContain(".");
  const solution = await clew.board();
  await clew.tab("Play").click();
  await clew.cell(1, 1).click();
  for (const [index, digit] of [...solution].entries()) {
    if (clues[index] === ".") await clew.page.keyboard.press(digit);
    for (const key of index % 9 === 8 ? ["ArrowDown", "Home"] : ["ArrowRight"]) await clew.page.keyboard.press(key);
  }
}

test.describe("in Auckland", () => {
  test.use({ ...PHONE, timezoneId: "Pacific/Auckland" });

  test("a daily finished after midnight counts for its day, and its line gives nothing away", async ({ clew, page }) => {
    await page.clock.setFixedTime(BEFORE_MIDNIGHT);
    const clues = await startEasy(clew);
    await page.clock.setFixedTime(+BEFORE_MIDNIGHT + 20 * 60_000);
    await finish(clew);
    const result = clew.region("Your result");
    await expect(result).toContainText("New best");
    await expect(result.getByRole("link")).toHaveAttribute("href", /#learn=.*single/);
    await clew.button("Copy result").tap();
    await expect.poll(() => clew.clipboard()).toMatch(/^Clew daily 2027-03-01 · Easy · \d+:\d\d · no hints http\S+#daily=1$/);

    await clew.reload();
    await clew.button("Daily puzzle").tap();
    await expect(clew.region("Your record")).toContainText("Days in a row1");
    await expect(clew.dialog.getByRole("button", { name: "Easy" })).toContainText("Not begun");
    await clew.button("Yesterday").tap();
    await expect(clew.dialog.getByRole("button", { name: "Easy" })).toContainText("Solved in");
    await clew.button("Today").tap();
    await clew.dialog.getByRole("button", { name: "Easy" }).tap();
    await expect.poll(() => clew.board()).toContain(".");
    expect(await clew.board()).not.toBe(clues);
  });

  test("someone on the other side of the world gets the same puzzle on the same date", async ({ clew, page, browser, site }) => {
    await page.clock.setFixedTime(BEFORE_MIDNIGHT);
    const context = await browser.newContext({ baseURL: site.url, timezoneId: "America/Los_Angeles" });
    const other = new Clew(await context.newPage());
    await other.page.clock.setFixedTime(new Date("2027-03-01T22:00:00-08:00"));
    expect(await startEasy(other)).toBe(await startEasy(clew));
    await context.close();
  });
});
