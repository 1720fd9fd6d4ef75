import axe from "axe-core";
import { MISTYPED, NEEDS_A_CHAIN, NEWSPAPER, PHONE, SOLUTION, TEXTBOOK, expect, playing, test, watching } from "./clew.js";
import { photograph } from "./pictures.js";
import { EVERY_RULE, KILLER, MISTYPED_KILLER } from "./variants.js";

const SEVERAL = TEXTBOOK.replace("98....6.", "98......");

/** Each leaves the page showing something else. */
const SCREENS = {
  async solve(clew, check) {
    await clew.open(`#p=${MISTYPED}`);
    await expect(clew.status).toContainText("mistyped");
    await check();
    await clew.open(`#p=${SEVERAL}`);
    await clew.button("Solve").click();
    await check(clew.button("All at once"));
    await clew.button("All at once").click();
    await check();
    await clew.open("#p=55");
    await check(clew.notice);
  },
  async variants(clew, check) {
    await clew.open(`#p=${MISTYPED_KILLER}&unread=line-2~~Lines+are+whispers.`);
    await clew.button("Look for a typo").click();
    await check(clew.button("r1c1: 4 → 3"));
    await clew.open(`#p=${EVERY_RULE}`);
    await clew.button("Rules").click();
    await check(clew.dialog);
    await clew.dialog.getByRole("button", { name: /^Sandwich/ }).click();
    await check(clew.button("Left of row 1"));
    await clew.open("#p=.Cage~19~R1C1~R1C2");
    await check(clew.button("Next"));
    await clew.open(playing(KILLER));
    await expect(clew.status).toContainText("Your move");
    await clew.cell(1, 1).click();
    await clew.button("4").click();
    await check(clew.page.locator(".breach").first());
    await clew.open(watching(KILLER, "cover"));
    await check(clew.button("Singles"));
    await clew.open(watching(".Shape~4x4.Cage~7~R1C1~R1C2", "plain", 1));
    await check(clew.page.locator(".broken-rule"));
  },
  async picture(clew, check) {
    await clew.open();
    await photograph(clew.page, { clues: NEWSPAPER, board: `396241${NEWSPAPER.slice(6)}`, blots: [80] });
    await clew.dialog.getByRole("gridcell").first().click();
    await check(clew.button("My digit"));
    await clew.button("Adjust corners").click();
    await check(clew.button("Read it"));
    await clew.button("Back").click();
    await clew.button("Accept").click();
    await check(clew.button("Tap to swap"));
    await photograph(clew.page, { clues: "" });
    await check(clew.dialog.getByText("Not read"));
  },
  async dialogs(clew, check) {
    await clew.open();
    for (const name of ["Blank board", "Examples", "Export", "Help", "Open"]) {
      await clew.page.keyboard.press("Escape");
      await clew.menu(name);
      await check(clew.dialog);
    }
    await clew.page.getByLabel("Puzzle text").fill([NEWSPAPER, TEXTBOOK.slice(1), MISTYPED].join("\n"));
    await clew.button("Open it").click();
    await check(clew.button("Solve all"));
  },
  async watch(clew, check) {
    await clew.open(watching(TEXTBOOK, "forward", 74));
    await clew.expectStep(74);
    await check();
    for (const keys of ["forward&step=74&tour=5&heat=1&predict=1&pane=stack", "plain&step=34&lines=1&pane=tree", "plain&pane=map&view=present", "arc&step=9&pane=queue", "cover&step=9&pane=matrix"]) {
      await clew.open(`#p=${TEXTBOOK}&mode=watch&strategy=${keys}`);
      await check();
    }
    await clew.button("More controls").click();
    for (const name of ["Skip to", "Tour", "Legend", "Breakpoints", "Download"]) {
      await clew.button(name).click();
      await check();
      await clew.page.keyboard.press("Escape");
    }
    await clew.button("Race all").click();
    await check(clew.button("Race again"));
  },
  async program(clew, check) {
    await clew.open(watching(TEXTBOOK, "own"));
    await check(clew.page.getByRole("textbox"));
    await clew.button("Other languages").click();
    await check(clew.dialog);
    await clew.page.keyboard.press("Escape");
    await clew.paste("0 2 1\n0 3 2\n0 5 4\n0 3 6\n0 6 8\n");
    await check(clew.region("Finding"));
    await clew.open(`${watching(TEXTBOOK)}&bug=no-undo`);
    await clew.page.getByRole("button", { name: "Show it at step" }).click();
    await check();
  },
  async play(clew, check) {
    await clew.open(playing(NEEDS_A_CHAIN));
    await clew.more("Fill notes");
    await clew.button("Hint").click();
    await check(clew.button("Explain"));
    await clew.cell(1, 1).click();
    await clew.button("9").click();
    await clew.button("Check").click();
    await check();
    await clew.more("Solution path");
    await clew.button("Hardest").click();
    await check();
    await clew.button("Back to game").click();
    for (const name of ["New game", "Print puzzles", "Daily puzzle", "Lessons"]) {
      await (name === "Print puzzles" ? clew.more(name) : clew.button(name).click());
      await check(clew.dialog);
      await clew.page.keyboard.press("Escape");
    }
  },
  async "a lesson and more marks"(clew, check) {
    await clew.open(playing(TEXTBOOK));
    if (await clew.button("More").isVisible()) await clew.button("More").click();
    await clew.switch("More marks").click();
    await clew.button("Colour").click();
    await check();
    await clew.button("Lessons").click();
    await clew.dialog.getByRole("button", { name: "Hidden single" }).click();
    await check(clew.dialog.getByText("In this example"));
    await clew.button("Find it yourself").click();
    await check(clew.dialog.getByText("Your turn"));
  },
};

const violations = async (page) => {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return found.violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 120)} ${node.any[0]?.message}`));
};

// The places in the board's margin are as large as its cells, and can be no larger.
const tooSmallForAThumb = (page) =>
  page.locator("button:not(.margin *), select, input").filter({ visible: true }).evaluateAll((controls) =>
    controls.filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 40).map((control) => control.outerHTML),
  );

for (const colorScheme of ["light", "dark"]) {
  for (const [device, settings] of Object.entries({ laptop: {}, phone: PHONE })) {
    test.describe(`${device}, ${colorScheme}`, () => {
      test.use({ ...settings, colorScheme, reducedMotion: "reduce" });

      for (const [name, visit] of Object.entries(SCREENS)) {
        test(`axe finds no fault, and every control is large enough: ${name}`, async ({ clew, page }) => {
          test.slow();
          await visit(clew, async (awaited) => {
            await awaited?.waitFor();
            expect.soft(await violations(page)).toEqual([]);
            if (settings.hasTouch) expect.soft(await tooSmallForAThumb(page)).toEqual([]);
          });
        });
      }
    });
  }
}

test("the keyboard alone reaches every control in every tab", async ({ clew, page }) => {
  await clew.openWithControls(watching(TEXTBOOK, "forward", 9));
  for (const tab of ["Watch", "Play", "Solve"]) {
    await expect(clew.tab(tab)).toHaveAttribute("aria-selected", "true");
    await expect(page.getByText(/of 1,447 steps|Easy/)).toBeVisible();
    const controls = await page.locator("button:enabled:not([role=tab]), select, input").filter({ visible: true }).elementHandles();
    await page.evaluate(() => addEventListener("focusin", ({ target }) => (target.wasReached = true)));
    for (let presses = 0; presses < controls.length + 12; presses++) await page.keyboard.press("Tab");
    expect(await page.evaluate((all) => all.filter((control) => !control.wasReached).map((control) => control.outerHTML), controls)).toEqual([]);
    await clew.tab(tab).press("ArrowRight");
  }
});

test("the keyboard goes to a node of the tree", async ({ clew, page }) => {
  await clew.open(watching(TEXTBOOK, "forward", 9));
  await clew.expectStep(9);
  await page.locator(".node[tabindex='0']").press("ArrowDown");
  const step = await page.locator(".node:focus").getAttribute("data-step");
  await page.keyboard.press("Enter");
  await clew.expectStep(Number(step));
});

test("a screen reader hears single steps, and nothing while the search runs", async ({ clew }) => {
  await clew.open(watching(TEXTBOOK));
  await expect(clew.status).toHaveAttribute("aria-live", "polite");
  await clew.button("Run").click();
  await expect(clew.status).toHaveAttribute("aria-live", "off");
});

test("? opens Help, with the keys of the open tab first", async ({ clew, page }) => {
  await clew.open(playing(TEXTBOOK));
  await page.keyboard.press("?");
  await expect(clew.dialog.getByRole("heading", { level: 3 })).toHaveText(["Play", "Solve", "Watch"]);
});

test.describe("with forced colours", () => {
  test.use({ forcedColors: "active" });

  test("what a wash showed has a line instead", async ({ clew, page }) => {
    await clew.open(playing(TEXTBOOK));
    await clew.button("Notes").click();
    await expect(clew.button("Notes")).toHaveCSS("outline-style", "solid");
    await clew.button("Hint").click();
    await expect(page.getByRole("gridcell", { name: "look here" }).first()).toHaveCSS("outline-style", "dotted");
  });

  test("the main button's words are not the colour of its face", async ({ clew }) => {
    await clew.open();
    const words = await clew.button("Solve").evaluate((button) => getComputedStyle(button).color);
    await expect(clew.button("Solve")).not.toHaveCSS("background-color", words);
  });
});

test("with reduced motion nothing is animated", async ({ clew, page }) => {
  await clew.open(playing(SOLUTION));
  await expect(page.getByRole("grid")).toHaveCSS("animation-name", "wave");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.getByRole("grid")).toHaveCSS("animation-name", "none");
  await clew.open(watching(TEXTBOOK, "forward", 1));
  await expect(page.locator(".placed .digit")).toHaveCSS("animation-name", "none");
});
