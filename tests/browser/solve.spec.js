import { SOLUTION, TEXTBOOK, expect, table, test } from "./clew.js";

test("the verdict gives nothing away; Solve shows the answer, and it can be hidden", async ({ clew }) => {
  await clew.open();
  await expect(clew.status).toContainText("One solution");
  await clew.expectBoard(TEXTBOOK);

  await clew.button("Solve").click();
  await clew.expectBoard(SOLUTION);
  await expect(clew.status).toContainText(/in [\d.]+\s(µs|ms), with no guesses/);
  await expect(clew.cell(1, 1)).toHaveAccessibleName(/5, clue/);
  await expect(clew.cell(1, 3)).toHaveAccessibleName(/4, answer/);

  await clew.button("Hide").click();
  await clew.expectBoard(TEXTBOOK);
});

test("an edit takes the answer away, and none of it becomes a clue", async ({ clew, page }) => {
  await clew.open();
  await clew.button("Solve").click();
  await clew.expectBoard(SOLUTION);
  await clew.cell(1, 1).click();
  await page.keyboard.type("1");
  await clew.expectBoard(`1${TEXTBOOK.slice(1)}`);
  await expect(clew.status).toContainText("No solution");
});

test("with several solutions it shows one and marks where a second differs", async ({ clew, page }) => {
  await clew.open();
  await clew.chooseExample("A missing clue");
  await clew.button("Solve").click();
  await expect(clew.status).toContainText("2 solutions. This is one");
  expect(await clew.board()).not.toContain(".");
  expect(await page.getByRole("gridcell", { name: "in the next solution" }).count()).toBeGreaterThanOrEqual(4);
});

for (const { name, puzzle, verdict } of table("verdicts.tsv")) {
  test(`${name} gets the verdict ${verdict}`, async ({ clew }) => {
    await clew.open(`#p=${puzzle}`);
    // An empty board asks for clues until Solve is pressed.
    if (!/\w/.test(puzzle)) await clew.button("Solve").click();
    await expect(clew.status).toContainText({ none: /^No solution/, unique: /^One solution/, multiple: /\d solutions/ }[verdict]);
  });
}

for (const size of ["4×4", "6×6", "12×12", "16×16"]) {
  test(`the ${size} example solves`, async ({ clew }) => {
    await clew.open();
    await clew.chooseExample(size);
    await clew.button("Solve").click();
    await expect(clew.status).toContainText("One solution. Found");
    expect(await clew.board()).toMatch(new RegExp(`^\\w{${parseInt(size) ** 2}}$`));
  });
}

/** The first worker that the page starts runs `script` in place of the real loader. */
const sabotageWorker = (page, script) =>
  page.route("**/worker_loader.js", (route) => route.fulfill({ contentType: "text/javascript", body: script }), { times: 1 });

/** Opens the page, and waits until its first worker is stuck in a search: "Searching" also shows while it loads. */
async function openStuck(clew) {
  await sabotageWorker(clew.page, "import init from './worker.js'; await init(); onmessage = () => { for (;;); };");
  await clew.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      window.hasAsked = true;
      postMessage.call(this, request);
    };
  });
  await clew.open();
  await expect.poll(() => clew.page.evaluate(() => window.hasAsked)).toBe(true);
  await expect(clew.status).toContainText("Searching");
}

test("a search that never ends can be stopped, and that is not a verdict", async ({ clew }) => {
  await openStuck(clew);
  await clew.button("Stop").click();
  await expect(clew.status).toContainText("Stopped");
  await clew.button("Try again").click();
  await expect(clew.status).toContainText("One solution");
});

test("an edit does not wait for a search that never ends", async ({ clew, page }) => {
  await openStuck(clew);
  await page.keyboard.type("1");
  await expect(clew.status).toContainText("No solution");
});

test("a worker that never loads is replaced on a retry", async ({ clew, page }) => {
  await page.clock.install();
  await sabotageWorker(page, "");
  await Promise.all([page.waitForEvent("worker"), clew.open()]);
  await page.clock.runFor(3000);
  await clew.button("Stop").click();
  await clew.button("Try again").click();
  await expect(clew.status).toContainText("One solution");
});

for (const [fault, script, words] of [
  ["crashes", "postMessage(null); onmessage = () => { setTimeout(() => { throw new Error('crash'); }); };", "crashed"],
  ["does not load", "import './missing.js'", "failed to load"],
]) {
  test(`a worker that ${fault} is reported, with a retry`, async ({ clew, page }) => {
    await sabotageWorker(page, script);
    await clew.open();
    await expect(clew.status).toContainText(words);
    await clew.button("Try again").click();
    await expect(clew.status).toContainText("One solution");
  });
}
