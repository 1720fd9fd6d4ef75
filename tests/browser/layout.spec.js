import { expect, test } from "./clew.js";

const inFullView = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });

for (const [width, height] of [[1366, 768], [390, 844]]) {
  for (const example of ["The textbook puzzle", "16×16"]) {
    test(`board, verdict and controls are in view at ${width}×${height}: ${example}`, async ({ clew, page }) => {
      await page.setViewportSize({ width, height });
      await clew.open();
      await clew.chooseExample(example);
      for (const [tab, buttons] of [["Solve", ["Solve", "Undo", "Blank"]], ["Watch", ["Back", "Run", "Step"]], ["Play", ["Hint", "Notes", "Erase"]]]) {
        await clew.tab(tab).click();
        for (const part of [page.getByRole("grid"), clew.status, ...buttons.map((name) => clew.button(name))]) {
          await inFullView(part);
        }
      }
    });
  }

  test(`the keypad stays put as the verdict changes at ${width}×${height}`, async ({ clew, page }) => {
    await page.setViewportSize({ width, height });
    await clew.open();
    const before = await clew.button("Blank").boundingBox();
    await page.keyboard.type("1");
    await expect(clew.status).toContainText("No solution");
    expect(await clew.button("Blank").boundingBox()).toEqual(before);
  });
}

test("on a phone on its side, Watch shows the board with its buttons", async ({ clew, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await clew.open();
  await clew.tab("Watch").click();
  for (const part of [page.getByRole("grid"), clew.status, clew.button("Step")]) await inFullView(part);
});

for (const [width, height] of [[320, 568], [844, 390], [683, 384]]) {
  for (const example of ["The textbook puzzle", "16×16"]) {
    test(`nothing needs sideways scrolling at ${width}×${height}: ${example}`, async ({ clew, page }) => {
      await page.setViewportSize({ width, height });
      await clew.open();
      await clew.chooseExample(example);
      const expectToFit = async () => expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      for (const tab of ["Solve", "Watch", "Play"]) await clew.tab(tab).click().then(expectToFit);
      await clew.more("Solution path");
      await clew.button("Hardest").click().then(expectToFit);
    });
  }
}
