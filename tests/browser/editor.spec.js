// The code editor, without the rest of the page.
import axe from "axe-core";
import { TEXTBOOK, expect, test } from "./clew.js";
import { STARTER } from "./python.js";

/** Puts an editor over the page. `seen` gathers its calls. */
async function openEditor(clew, text) {
  const { page } = clew;
  await clew.open();
  await page.evaluate(async (text) => {
    const parent = document.querySelector("main").appendChild(document.createElement("div"));
    parent.id = "editor";
    parent.style.cssText = "position: fixed; top: 0; left: 0; width: 600px; height: 300px; z-index: 9";
    const seen = (window.seen = { text: null, runs: 0 });
    window.editor = (await window.loadProgramTools()).createEditor(parent, text, "Code", (text) => (seen.text = text), () => seen.runs++);
  }, text);
  return {
    box: page.getByRole("textbox", { name: "Code", exact: true }),
    call: (method, argument) => page.evaluate(([method, argument]) => window.editor[method](argument), [method, argument]),
    expectSeen: (seen) => expect.poll(() => page.evaluate(() => window.seen)).toMatchObject(seen),
  };
}

test("Enter and Tab indent by four spaces, and no key reaches the board", async ({ clew, page }) => {
  const { box, expectSeen } = await openEditor(clew, "");
  await box.pressSequentially("if a:\nb = 9\n");
  await box.press("Shift+Tab");
  await box.pressSequentially("c");
  await box.press("Tab");
  await box.press("Control+Enter");
  await expectSeen({ text: "if a:\n    b = 9\nc   ", runs: 1 });
  await clew.expectBoard(TEXTBOOK);

  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+Tab");
  await expect(box).not.toBeFocused();
});

test("filling it gives that very text, whatever was there", async ({ clew }) => {
  const { box, expectSeen } = await openEditor(clew, STARTER.repeat(40));
  // None starts with a blank line, which is known to get lost when it is typed over a selection.
  for (const text of [STARTER, "if a:\n\tb  \n\n\n    else:", STARTER.repeat(20), "1 2 3\n", "x", ""]) {
    await box.fill(text);
    await expectSeen({ text });
  }
});

test("setText is silent, and can be undone", async ({ clew }) => {
  const { box, call, expectSeen } = await openEditor(clew, "before");
  await call("setText", "after");
  await expect(box).toHaveText("after");
  await expectSeen({ text: null });
  await box.press("ControlOrMeta+z");
  await expectSeen({ text: "before" });
  await call("destroy");
  await expect(box).toHaveCount(0);
});

test("goToLine shows a line of a pasted trace and marks it until an edit, without taking the focus", async ({ clew, page }) => {
  const { box, call } = await openEditor(clew, "");
  await box.focus();
  await clew.paste(Array.from({ length: 500_000 }, (_, line) => `1 2 ${line + 1}`).join("\n"));
  await expect(box).toContainText("1 2 500000");
  await box.blur();
  await call("goToLine", 250_000);
  const marked = page.locator(".marked-line");
  await expect(marked).toHaveText("1 2 250000");
  await expect(marked).toBeInViewport();
  await expect(box).not.toBeFocused();
  expect((await page.locator(".cm-editor").boundingBox()).height).toBe(300);

  // Focusing lets the browser scroll and move the caret, so the line is asked for again.
  await box.focus();
  await clew.settle();
  await call("goToLine", 250_000);
  await expect(marked).toBeInViewport();
  await page.keyboard.press("#");
  await expect(box).toContainText("#1 2 250000");
  await expect(marked).toHaveCount(0);
});

test("a dropped file goes to the page, and dropped text into the editor", async ({ clew, page }) => {
  const { box, expectSeen } = await openEditor(clew, "");
  const drop = (isFile) =>
    box.evaluate((box, isFile) => {
      const dataTransfer = new DataTransfer();
      if (isFile) dataTransfer.items.add(new File(["file"], "solver.py"));
      else dataTransfer.setData("text/plain", "text");
      let hasReachedPage = false;
      document.addEventListener("drop", () => (hasReachedPage = true));
      box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, composed: true, cancelable: true, clientX: 99, clientY: 9 }));
      return hasReachedPage;
    }, isFile);
  expect(await drop(false)).toBe(false);
  expect(await drop(true)).toBe(true);
  await page.evaluate(() => new Blob(["file"]).text());
  await clew.settle();
  await expectSeen({ text: "text" });
});

for (const [colorScheme, keyword] of [["light", "rgb(131, 50, 172)"], ["dark", "rgb(220, 174, 252)"]]) {
  test(`it has the page's ${colorScheme} colours, and axe finds no fault`, async ({ clew, page }) => {
    await page.emulateMedia({ colorScheme });
    const { box, call } = await openEditor(clew, `print("a", 1, None)  # b\n${STARTER}`);
    await call("goToLine", 1);
    await expect(box.getByText("def").first()).toHaveCSS("color", keyword);
    await page.evaluate(axe.source);
    expect((await page.evaluate(() => window.axe.run("#editor"))).violations).toEqual([]);
  });
}
