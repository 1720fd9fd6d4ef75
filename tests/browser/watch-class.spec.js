import { AGAINST_PLAIN, SMALL, TEXTBOOK, expect, test, watching } from "./clew.js";

test("a race ends in a chart of guesses, undos and steps", async ({ clew, page }) => {
  await clew.open(watching(SMALL));
  await clew.button("Race all").click();
  await expect(page.getByRole("grid")).toHaveCount(4);
  await expect(page.getByRole("table", { name: "Steps" }).getByRole("row", { name: "Plain" })).toHaveText("Plain70");
  await expect(page.getByRole("table")).toHaveCount(3);
  await expect(clew.region("Plain")).toContainText("4th: solved in 70 steps");
  await expect(page.getByText("Fewer steps is not the same as less work")).toBeVisible();
  await clew.button("Close").click();
  await expect(page.getByRole("grid")).toHaveCount(1);
});

test("a race that is stopped marks its figures as unfinished", async ({ clew, page }) => {
  await clew.open(watching(AGAINST_PLAIN));
  await clew.button("Race all").click();
  await clew.button("Stop").click();
  await expect(page.getByRole("table", { name: "Steps" }).getByRole("row", { name: "Plain" })).toContainText("+");
});

test("the tour leads by links from a 4×4 to the worst case", async ({ clew, page }) => {
  await clew.open(watching(TEXTBOOK));
  await clew.button("Tour").click();
  await page.getByRole("link", { name: "Guess, and go on" }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  for (let stop = 2; stop <= 8; stop++) {
    await page.getByRole("link", { name: "Next" }).click();
    await expect(clew.region("Tour")).toContainText(`${stop} of 8`);
  }
  await clew.reload();
  await expect(clew.region("Tour")).toContainText("760,928,102 steps");
  await clew.expectStep(1000000);
  await clew.button("End the tour").click();
  await expect(page).not.toHaveURL(/tour=/);
});

test("Predict asks, marks and explains, by button and by key", async ({ clew, page }) => {
  await clew.open(watching(TEXTBOOK));
  await page.getByRole("switch", { name: "Predict" }).click();
  await expect(clew.region("Predict")).toContainText("Which digit is guessed in r1c3");
  await page.keyboard.press("1");
  await expect(clew.region("Predict")).toContainText("Right.");
  await clew.button("Next question").click();
  await clew.button("Dead end").click();
  await expect(clew.region("Predict")).toContainText("Not quite. It is no dead end yet: 2 fits r1c4.");
  await expect(clew.region("Predict")).toContainText("1 of 2 right");
});

test("a stretch of steps downloads as text and as CSV", async ({ clew, page }) => {
  await clew.open(watching(TEXTBOOK, "plain", 100));
  await clew.button("Download").click();
  await page.getByLabel("From step").fill("34");
  await page.getByLabel("to step").fill("35");
  const lines = async (name) => (await clew.download(name)).trimEnd().split("\n");
  expect(await lines("As text")).toEqual([expect.stringContaining("34  Dead end."), expect.stringContaining("35  Undo.")]);
  expect((await lines("As CSV"))[2]).toMatch(/^35,undo,1,8,9,4,/);
  await page.getByLabel("to step").fill("999999");
  await clew.button("As text").click();
  await expect(page.getByRole("dialog")).toContainText("at most 50,000 steps");
});
