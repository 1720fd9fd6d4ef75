// No second tap, stray key or lost focus changes a puzzle.
import { MISTYPED, NEEDS_A_CHAIN, NEWSPAPER, PHONE, SMALL, TEXTBOOK, expect, playing, test, watching } from "./clew.js";

async function centre(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Time stands still for the page, so the second tap is in time however slow the machine is. */
async function doubleTap(page, locator) {
  const point = await centre(locator);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.touchscreen.tap(...point);
  await page.clock.runFor(100);
  await page.touchscreen.tap(...point);
  await page.clock.resume();
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test.beforeEach(({ page }) => page.clock.install());

  test("a double tap on Put away enters no digit", async ({ clew, page }) => {
    await clew.open(playing(NEEDS_A_CHAIN));
    for (;;) {
      for (const name of ["Hint", "Explain"]) await clew.button(name).click();
      await clew.button("Apply").waitFor();
      if (await clew.button("Put away").isVisible()) break;
      await clew.button("Apply").click();
    }
    await page.getByRole("gridcell", { name: "empty" }).first().tap();
    const board = await clew.board();
    await doubleTap(page, clew.button("Put away"));
    await expect(page.getByRole("group", { name: "Keypad" })).toBeVisible();
    expect(await clew.board()).toBe(board);
  });

  for (const name of ["Explain", "Hint"]) {
    test(`a double tap on ${name} does not apply the hint that it explains`, async ({ clew, page }) => {
      await clew.open(playing(TEXTBOOK));
      await clew.button("Hint").click();
      await clew.button("Explain").waitFor();
      await doubleTap(page, clew.button(name));
      await expect(clew.button("Apply")).toBeVisible();
      expect(await clew.board()).toBe(TEXTBOOK);
    });
  }

  test("a double tap on a menu's item neither closes its dialog nor chooses in it", async ({ clew, page }) => {
    await clew.open(`#p=${NEWSPAPER}`);
    await clew.button("Menu").click();
    await doubleTap(page, clew.button("Examples"));
    await expect(clew.dialog).toBeVisible();
    expect(await clew.board()).toBe(NEWSPAPER);
  });

  test("the keypad can step back", async ({ clew }) => {
    await clew.open();
    for (const name of ["Clear", "1", "Blank", "Blank", "Undo", "2", "3", "Backspace", "4"]) await clew.button(name).tap();
    await clew.expectBoard("1.24".padEnd(81, "."));
  });

  for (const height of [664, 844]) {
    test(`at 390×${height}, a notice leaves room for Solve and the fixes`, async ({ clew, page }) => {
      await page.setViewportSize({ width: 390, height });
      await clew.open(`#p=${MISTYPED}`);
      await clew.paste(TEXTBOOK.slice(1));
      await expect(clew.notice).toBeInViewport({ ratio: 1 });
      await expect(clew.button("Solve")).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".fix").first()).toBeInViewport({ ratio: 1 });
      expect(await page.locator(".verdict").evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0);
    });
  }
});

test("dragging a selection out of a dialog leaves it open, and a click outside closes it", async ({ clew, page }) => {
  await clew.open();
  await clew.menu("Export");
  await page.mouse.move(...(await centre(clew.dialog.getByRole("textbox"))));
  await page.mouse.down();
  await page.mouse.move(20, 400);
  await page.mouse.up();
  await expect(clew.dialog).toBeVisible();
  await page.mouse.click(20, 400);
  await expect(clew.dialog).toBeHidden();
});

test("Ctrl+Z in Watch and a stray digit in Solve leave a game's puzzle alone", async ({ clew, page }) => {
  await clew.open();
  await clew.open(playing(NEWSPAPER));
  await clew.more("Fill notes");
  await clew.tab("Watch").click();
  await page.keyboard.press("ControlOrMeta+z");
  await clew.tab("Solve").click();
  await page.keyboard.press("3");
  await expect(clew.notice).toContainText("No cell is selected");
  await clew.expectBoard(NEWSPAPER);
});

test("after Clear or Blank board by keyboard, a space is a leading blank", async ({ clew, page }) => {
  await clew.open();
  await clew.button("Clear").press("Enter");
  await page.keyboard.type("  1");
  await clew.expectBoard("..1".padEnd(81, "."));
  await clew.button("Blank board").press("Enter");
  await clew.button("4×4").press("Enter");
  await page.keyboard.type("  1");
  await clew.expectBoard("..1".padEnd(16, "."));
});

test("the focus has a new place when its button goes", async ({ clew, page }) => {
  const press = async (control, place) => {
    await expect(control).toBeEnabled();
    await control.press("Enter");
    await expect.poll(() => page.evaluate((place) => Boolean(document.activeElement.closest(place)), place)).toBe(true);
  };
  await clew.open(playing(TEXTBOOK));
  await clew.button("New game").press("Enter");
  await press(clew.button("Start"), "[role=grid]");
  await clew.button("Hint").click();
  await clew.button("Explain").click();
  await press(clew.button("Apply"), "[role=grid]");
  await press(clew.button("Solution path"), ".path");

  await clew.openWithControls(watching(TEXTBOOK, "plain", 40));
  await press(page.locator(".node").last(), ".pane.tree");
  await page.getByRole("switch", { name: "Predict" }).click();
  await press(clew.button("Dead end"), ".quiz");
  await press(page.getByRole("button", { name: "Race" }), ".race");
});

test("a 16×16 can be typed in the digits that it is printed in, and Clear goes back to the usual ones", async ({ clew, page }) => {
  await clew.open(`#p=${".".repeat(256)}&mode=solve`);
  await clew.button("0–F").click();
  await page.keyboard.type("0.F");
  await expect(page).toHaveURL(/#p=1\.G\.+&digits=0-F/);
  await clew.button("Clear").click();
  await clew.button("1–16").click();
  await page.keyboard.type("16 1 . 10");
  await expect(page).toHaveURL(/#p=G1\.A\.+&digits=1-16/);

  await clew.open(`#p=${SMALL}&digits=A-P`);
  await clew.button("Clear").click();
  await page.keyboard.type("12");
  await clew.expectBoard("12".padEnd(16, "."));
});

test("a seed that is not one is refused in words", async ({ clew, page }) => {
  await clew.open(playing(TEXTBOOK));
  await clew.button("New game").click();
  for (const seed of ["-5", "1.5", ""]) {
    await page.getByLabel("Puzzle number").fill(seed);
    await expect(page.getByRole("alert")).toContainText("It must be a whole number");
    await expect(clew.button("Start")).toBeDisabled();
    await page.getByLabel("Puzzle number").fill("7");
    await expect(clew.button("Start")).toBeEnabled();
  }
});

test("after a translator has replaced the text, the verdict and the digits still change", async ({ clew, page }) => {
  await clew.open();
  await expect(clew.status).toContainText("One solution");
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
    for (const text of texts) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  await page.keyboard.press("1");
  await expect(clew.status).toContainText("No solution");
  await expect(clew.cell(1, 1)).toHaveText("1");
  await clew.button("Undo").click();
  await clew.button("Solve").click();
  await expect(clew.button("Hide")).toBeVisible();
});
