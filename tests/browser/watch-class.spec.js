import { PNG } from "pngjs";
import { AGAINST_PLAIN, SMALL, TEXTBOOK, expect, test, watching } from "./clew.js";

test("a race ends in a chart of guesses, undos and steps", async ({ clew, page }) => {
  await clew.openWithControls(`${watching(SMALL)}&code=java`);
  await clew.button("Race all").click();
  await expect(page.getByRole("grid")).toHaveCount(6);
  await expect(page.getByRole("table", { name: "Steps" }).getByRole("row", { name: "Plain" })).toHaveText("Plain70");
  await expect(page.getByRole("table")).toHaveCount(3);
  await expect(clew.region("Plain")).toContainText("6th: solved in 70 steps");
  await expect(clew.region("Exact cover").getByRole("img")).toHaveAccessibleName("Map of 13 steps, on a scale of 70");
  await expect(page.getByText("Fewer steps is not the same as less work")).toBeVisible();
  await clew.button("Close").click();
  await expect(page.getByRole("grid")).toHaveCount(1);
  await expect(page.getByLabel("Language")).toHaveValue("Java");
});

test("a race that is stopped marks its figures as unfinished", async ({ clew, page }) => {
  await clew.openWithControls(watching(AGAINST_PLAIN));
  await clew.button("Race all").click();
  await clew.button("Stop").click();
  await expect(page.getByRole("table", { name: "Steps" }).getByRole("row", { name: "Plain" })).toContainText("+");
});

test("Predict asks, marks and explains, by button and by key", async ({ clew, page }) => {
  await clew.openWithControls(watching(TEXTBOOK));
  await clew.switch("Predict").click();
  await expect(clew.region("Predict")).toContainText("Which digit is guessed in r1c3");
  await page.keyboard.press("1");
  await expect(clew.region("Predict")).toContainText("Right.");
  // The second half of a double click must not answer the next question.
  await clew.button("Next question").dblclick();
  await expect(clew.region("Predict")).toContainText("Which digit is guessed in r1c4");
  await clew.button("Dead end").click();
  await expect(clew.region("Predict")).toContainText("Not quite. It is no dead end yet: 2 fits r1c4.");
  await expect(clew.region("Predict")).toContainText("1 of 2 right");
});

test("a stretch of steps downloads as text and as CSV", async ({ clew, page }) => {
  await clew.openWithControls(watching(TEXTBOOK, "plain", 100));
  await clew.button("Download").click();
  await page.getByLabel("From step").fill("34");
  await page.getByLabel("to step").fill("35");
  const lines = async (name) => (await clew.download(name)).trimEnd().split("\n");
  expect(await lines("As text")).toEqual([expect.stringContaining("34  Dead end."), expect.stringContaining("35  Undo.")]);
  expect((await lines("As CSV"))[2]).toMatch(/^35,undo,1,8,9,4,/);
  await page.getByLabel("to step").fill("999999");
  await clew.button("As text").click();
  await expect(page.getByRole("dialog")).toContainText("at most 50,000 steps");
  await page.getByLabel("From step").fill("999990");
  await clew.button("As text").click();
  await expect(page.getByRole("dialog")).toContainText("The search ends at step 45,967");
});

test("the moment and the map download as SVG and as PNG", async ({ clew, page }) => {
  await clew.openWithControls(`${watching(TEXTBOOK, "plain", 34)}&code=cpp`);
  await expect(clew.counters).toContainText("of 45,967 steps");
  await clew.button("Download").click();
  const textOf = (svg) => page.evaluate((svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent, svg);
  expect(await textOf(await clew.download("Moment as SVG"))).toMatch(/^\s*Dead end[^]*digit <= 9[^]*call 6 {2}cell = r1c9/);
  expect(await textOf(await clew.download("Map as SVG"))).toMatch(/^\s*Plain.*Steps 0 to 45,967[^]*r1c3=4/);
  for (const name of ["Moment as PNG", "Map as PNG"]) {
    const { width, height, data } = PNG.sync.read(await clew.download(name, null));
    expect([width, height]).toEqual([2560, 1440]);
    expect(data.filter((byte) => byte < 230).length).toBeGreaterThan(100_000);
  }
});

test("a link sets an exercise: the language, Predict and the heat map", async ({ clew, page }) => {
  const keys = "&code=javascript&predict=1&heat=1";
  await clew.openWithControls(watching(TEXTBOOK, "plain", 1) + keys);
  await expect(clew.region("Code")).toContainText("function solve");
  await expect(clew.region("Predict")).toContainText("Which digit is guessed in r1c4");
  await expect(clew.switch("Heat map")).toBeChecked();
  await clew.menu("Share");
  await expect(clew.notice).toContainText("It opens this search at step 1.");
  expect(await clew.clipboard()).toBe(page.url());
  expect(page.url()).toContain(keys);
});

const fontSize = (locator) => locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
const expectInView = async (...parts) => {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
};

test("presenting has large type and no header, follows a clicker, and holds at 200% zoom", async ({ clew, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await clew.open(`${watching(TEXTBOOK, "plain", 33)}&view=present`);
  const line = clew.region("Code").locator("[aria-current]").first();
  expect(Math.min(await fontSize(line), await fontSize(clew.status))).toBeGreaterThanOrEqual(24);
  await expect(clew.tab("Solve")).toBeHidden();
  await clew.timeline.focus();
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await clew.expectStep(34);
  for (const [width, height] of [[1920, 1080], [960, 540]]) {
    await page.setViewportSize({ width, height });
    await expectInView(page.getByRole("grid"), clew.status, line, clew.button("Step"));
  }
  await page.keyboard.press("Escape");
  await expect(clew.tab("Solve")).toBeVisible();
  await expect(page).not.toHaveURL(/view=/);
});

test("Share's iframe shows a search in 800×500, and neither reads nor changes the saved work", async ({ clew, page, context, site }) => {
  await clew.open(watching(SMALL, "plain", 24));
  await clew.menu("Share");
  await clew.button("Copy <iframe>").click();
  await expect(clew.button("Copied")).toBeVisible();
  const line = await clew.clipboard();
  await page.close();

  const course = await context.newPage();
  await course.addInitScript(() => {
    for (const method of ["getItem", "setItem", "removeItem"]) Storage.prototype[method] = () => (top.usedStorage = method);
  });
  await course.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body: line }));
  await course.goto(`${site.url}course.html`);
  const frame = course.frameLocator("iframe");
  const step = frame.getByRole("button", { name: "Step", exact: true });
  await expect(frame.getByRole("status")).toContainText("Dead end");
  await expectInView(frame.getByRole("grid"), frame.getByRole("status"), frame.getByRole("region", { name: "Code" }), step);
  await expect(frame.getByRole("tab", { name: "Solve" })).toBeHidden();
  await step.click();
  await course.keyboard.press("ArrowRight");
  await expect(frame.getByRole("link", { name: "Open in Clew" })).toHaveAttribute("href", /step=26$/);
  await expect.poll(() => course.frames()[1].url()).toMatch(/step=26&view=embed$/);
  expect(await course.evaluate(() => window.usedStorage)).toBeUndefined();
});

test("an embed link opened in a page that is in use leaves its saved work alone", async ({ clew, page }) => {
  await clew.open(`#p=${TEXTBOOK}`);
  const saved = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await saved();
  await Promise.all([page.waitForEvent("load"), page.evaluate((link) => (location.hash = link), `${watching(SMALL)}&view=embed`)]);
  await clew.button("Step").click();
  await expect(page).toHaveURL(/step=1&view=embed$/);
  expect(await saved()).toBe(before);
});
