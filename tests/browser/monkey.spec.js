import { MISTYPED, NEEDS_A_CHAIN, SMALL, SOLUTION, TEXTBOOK, VERY_HARD, expect, test } from "./clew.js";
import { EVERY_RULE, KILLER, MISTYPED_KILLER } from "./variants.js";

const ACTIONS = 1500;
const PUZZLES = [TEXTBOOK, NEEDS_A_CHAIN, VERY_HARD, SMALL, MISTYPED, `..${SOLUTION.slice(2)}`, ".".repeat(256), SOLUTION, "12", KILLER, MISTYPED_KILLER, EVERY_RULE];

/** Runs in the page, as a round trip for each action would take minutes. */
async function monkey({ seed, actions, puzzles }) {
  const below = (limit) => Math.floor(((seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff) * limit);
  const pick = (items) => items[below(items.length)];
  const front = () => document.querySelector("dialog[open]") ?? document;
  const any = (selector) => pick([...front().querySelectorAll(selector)].filter((element) => element.checkVisibility()));
  // What is on screen depends on the workers' timing, so a seed alone may not repeat a failure.
  const fire = (element, event) => {
    console.debug(event.type, event.key ?? element?.ariaLabel ?? element?.textContent.slice(0, 30), location.hash);
    element?.dispatchEvent(event);
  };
  const click = (selector) => () => fire(any(selector), new MouseEvent("click", { bubbles: true, cancelable: true, shiftKey: below(6) === 0 }));
  const keys = [..."1234567890 .aglouzpkxvtn+-", "Enter", "Enter", "Escape", "Backspace", "Delete", "Home", "End", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
  const press = (key, more) => fire(document.activeElement, new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, ...more }));
  const choices = [
    [30, click("button:enabled, dialog a")],
    [4, click(".top [role=tab]")],
    [14, click("[role=gridcell], .node, .search-map, .number")],
    [30, () => press(pick(keys), { shiftKey: below(5) === 0 })],
    [4, () => press(pick(["z", "y"]), { ctrlKey: true })],
    [3, () => (location.hash = `p=${pick(puzzles)}&mode=${pick(["solve", "watch", "play", "play"])}&strategy=${pick(["plain", "singles", "arc", "cover"])}&all=${below(2)}&step=${below(3000)}`)],
    [2, () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", Array.from({ length: below(4) }, () => pick(puzzles)).join("\n"));
      fire(document.body, new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }],
    [5, () => {
      const field = any("input:not([type=file]), select, textarea:not([readonly])");
      if (field?.options) field.selectedIndex = below(field.length);
      else if (field) field.value = pick(["", "-1", "1e30", below(10), below(5000)]);
      for (const type of ["input", "change"]) fire(field, new Event(type, { bubbles: true }));
    }],
  ].flatMap(([weight, act]) => Array(weight).fill(act));

  const seen = new Set();
  for (let done = 0; done < actions; done++) {
    pick(choices)();
    await new Promise((next) => setTimeout(next, below(10) === 0 ? 30 : 0));
    seen.add(document.querySelector(".top [aria-selected=true]").textContent);
  }
  return [...seen].sort();
}

for (const [seed, viewport] of [[2026, { width: 1366, height: 768 }], [81, { width: 390, height: 844 }]]) {
  test(`${ACTIONS} random actions from seed ${seed} cause no panic and no console error`, async ({ clew, page }) => {
    test.setTimeout(300_000);
    const [errors, trail] = [[], []];
    page.on("console", (message) => {
      trail.push(message.text());
      if (message.type() === "error") errors.push(trail.slice(-10));
    });
    await page.addInitScript(() => (window.print = () => {}));
    await page.setViewportSize(viewport);
    await clew.open();
    expect(await page.evaluate(monkey, { seed, actions: ACTIONS, puzzles: PUZZLES })).toEqual(["Play", "Solve", "Watch"]);
    expect(errors).toEqual([]);

    await page.keyboard.press("Escape");
    await page.goto(`./#p=${TEXTBOOK}`);
    await expect(clew.status).toContainText("One solution");
    await page.reload();
    await expect(clew.status).toContainText("One solution");
    await expect(page.getByText("Not saving")).toBeHidden();
  });
}
