import { TEXTBOOK, expect, playing, test } from "./clew.js";

const margin = { top: "13mm", bottom: "13mm", left: "13mm", right: "13mm" };

async function askFor(clew, count) {
  await clew.open(playing(TEXTBOOK));
  await clew.button("Print puzzles").click();
  await clew.page.getByLabel("How many").fill(String(count));
}

/** Whether each page of the printout is wider than it is high. */
async function pagesAreWide(page, options) {
  const pdf = (await page.pdf({ margin, ...options })).toString("latin1");
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, width, height]) => +width > +height);
}

for (const way of ["Portrait", "Landscape"]) {
  test(`each layout fits A4 and Letter in ${way}, on as many pages as the button says`, async ({ clew, page }) => {
    test.slow();
    await askFor(clew, 12);
    await clew.button(way).click();
    const landscape = way === "Landscape";
    for (const onEach of [1, 2, 4, 6]) {
      await clew.button(`${onEach} a page`).click();
      const pages = 12 / onEach + 1;
      await expect(clew.button(`Print ${pages} pages, with answers`)).toBeEnabled();
      for (const format of ["A4", "Letter"]) expect(await pagesAreWide(page, { format, landscape })).toEqual(Array(pages).fill(landscape));
    }
    expect(await pagesAreWide(page, { preferCSSPageSize: true })).toEqual(Array(3).fill(landscape));
  });
}

test("a hundred puzzles are numbered and graded, with their answers at the back", async ({ clew, page }) => {
  await askFor(clew, 101);
  await expect(page.getByRole("alert")).toContainText("from 1 to 100");
  await page.getByLabel("How many").fill("100");
  await clew.button("Expert").click();
  await clew.switch("Start easy").click();
  await expect(clew.button("Print 34 pages, with answers")).toBeEnabled({ timeout: 20_000 });
  const grades = ["Easy", "Medium", "Hard", "Expert"];
  const captions = Array.from({ length: 100 }, (_, index) => `${index + 1} · ${grades[Math.floor(index / 25)]}`);
  expect(await page.locator(".sheet figcaption").allTextContents()).toEqual([...captions, ...captions]);
  await expect(page.locator(".sheet figure").last().locator("text")).toHaveCount(81);
});
