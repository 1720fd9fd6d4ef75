import axe from "axe-core";
import { Clew, NEWSPAPER, PHONE, TEXTBOOK, expect, playing, test as base, watching } from "./clew.js";

// The usual fixture fails a test on any uncaught error, and these tests cause them.
const test = base.extend({ clew: ({ page }, use) => use(new Clew(page)) });

const crashAlert = (page) => page.getByRole("alert").filter({ hasText: "Clew has stopped" });
const reloadButton = (page) => crashAlert(page).getByRole("button", { name: "Reload", exact: true });

/**
 * Runs in the page. Yew panics when the browser refuses to insert a node, so the next render that adds one crashes.
 * The refusal waits for the visitor's next event, so that a worker's late reply cannot crash the page before it.
 */
function refuseNewNodesAfter(eventType) {
  const refuse = () => {
    throw new DOMException("refused by the test");
  };
  addEventListener(eventType, () => (Node.prototype.insertBefore = refuse), { capture: true });
}

/** Does something that must end in a real trap, and waits for the alert. */
async function expectPanic(page, action) {
  const [error] = await Promise.all([page.waitForEvent("pageerror"), action()]);
  expect(error.message).toBe("unreachable");
  await expect(reloadButton(page)).toBeFocused();
}

async function pressReload(page) {
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await page.getByRole("grid").waitFor();
  await expect(crashAlert(page)).toBeHidden();
}

test("after a panic, Reload brings back the clues that were typed", async ({ clew, page }) => {
  await clew.open();
  await clew.button("Clear").click();
  await page.keyboard.type("123");
  await clew.expectBoard("123".padEnd(81, "."));
  await clew.settle();
  await page.evaluate(refuseNewNodesAfter, "keydown");
  await expectPanic(page, () => page.keyboard.press("4"));
  await expect(crashAlert(page)).toContainText("Your saved work is kept");
  await pressReload(page);
  expect(await clew.board()).toMatch(/^1234/);
});

test("after a panic, Reload brings back the game and its entries", async ({ clew, page }) => {
  await clew.open(playing(TEXTBOOK));
  await expect(clew.button("Hint")).toBeEnabled();
  await clew.cell(1, 3).click();
  await page.keyboard.press("4");
  await clew.expectBoard(`534${TEXTBOOK.slice(3)}`);
  await clew.settle();
  await page.evaluate(refuseNewNodesAfter, "click");
  await expectPanic(page, () => clew.button("New game").click());
  await pressReload(page);
  await expect(clew.tab("Play")).toHaveAttribute("aria-selected", "true");
  await clew.expectBoard(`534${TEXTBOOK.slice(3)}`);
});

test("after a panic before the visitor did anything, Reload opens the Solve tab", async ({ clew, page }) => {
  // Only Watch crashes, and it does so on every visit.
  await page.addInitScript(() => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (value === "Timeline") throw new DOMException("refused by the test");
      setAttribute.call(this, name, value);
    };
  });
  await expectPanic(page, () => page.goto(`./${watching(NEWSPAPER)}`));
  await pressReload(page);
  await expect(clew.tab("Solve")).toHaveAttribute("aria-selected", "true");
  await clew.expectBoard(NEWSPAPER);
});

test("an exception thrown through the wasm stops the page too, and it then saves nothing", async ({ clew, page }) => {
  await clew.open();
  await expect(clew.status).toContainText("One solution");
  const saved = () => page.evaluate(() => localStorage.getItem("clew"));
  const before = await saved();
  // The wasm reads this with no catch around it.
  await page.evaluate(() => {
    const press = new KeyboardEvent("keydown", { bubbles: true });
    Object.defineProperty(press, "key", { get: () => { throw new TypeError("thrown by the test"); } });
    document.body.dispatchEvent(press);
  });
  await expect(reloadButton(page)).toBeFocused();
  await page.evaluate((link) => (location.hash = link), `#p=${NEWSPAPER}`);
  await page.keyboard.press("9");
  await clew.settle();
  expect(await saved()).toBe(before);
});

test("the errors of another script or of a worker do not stop the page", async ({ clew, page }) => {
  await clew.open();
  await expect(clew.status).toContainText("One solution");
  const fail = () => setTimeout(() => { throw new Error("not the page's"); });
  for (const cause of [
    () => page.evaluate(fail),
    () => page.evaluate(() => void Promise.reject(new Error("not the page's"))),
    () => page.workers()[0].evaluate(() => setTimeout(() => { throw new WebAssembly.RuntimeError("not the page's"); })),
  ]) {
    await page.evaluate(() => {
      window.reported = new Promise((done) => ["error", "unhandledrejection"].forEach((type) => addEventListener(type, () => done())));
    });
    await cause();
    await page.evaluate(() => window.reported);
    await expect(crashAlert(page)).toBeHidden();
  }
  await page.keyboard.type("9");
  await clew.expectBoard(`9${TEXTBOOK.slice(1)}`);
});

for (const [name, options] of Object.entries({ "a laptop": {}, "a phone in the dark": { ...PHONE, colorScheme: "dark" } })) {
  test.describe(`on ${name}`, () => {
    test.use(options);

    test("the alert is above an open dialog, and is all that can be reached", async ({ clew, page }) => {
      await clew.open();
      await clew.menu("Open");
      await expect(clew.dialog).toBeVisible();
      await page.evaluate(refuseNewNodesAfter, "input");
      await expectPanic(page, () => page.getByLabel("Puzzle text").fill(NEWSPAPER));
      await expect(crashAlert(page)).toBeInViewport({ ratio: 1 });
      await expect(clew.dialog).toBeHidden();

      const reachable = await page.evaluate(() =>
        [...document.body.querySelectorAll("*")].filter((node) => {
          node.focus();
          return document.activeElement === node;
        }).map((node) => node.textContent),
      );
      expect(reachable).toEqual(["Reload"]);
      await page.evaluate(axe.source);
      expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
      await Promise.all([page.waitForEvent("load"), reloadButton(page).click()]);
    });
  });
}
