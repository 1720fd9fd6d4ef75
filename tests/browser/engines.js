// The main journey in Firefox and WebKit. Each takes a picture of each tab, for a person to look at.
import { writeFileSync } from "node:fs";
import { NEWSPAPER, expect, test } from "./clew.js";
import { ENGINES, withBrowser } from "./webdriver.js";

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`enter, solve, step, hint and reload in ${name}`, ({ site }, info) =>
    withBrowser(engine, async (browser) => {
      const eventually = (script) => expect.poll(() => browser.run(script), { timeout: 20_000 });
      const status = () => eventually(() => document.querySelector("[role=status]")?.textContent ?? "");
      const board = () => eventually(() => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.getAttribute("aria-label").split(", ")[2].replace("empty", ".")).join(""));
      const press = (name) => browser.click(`//button[normalize-space()="${name}" and not(@role) and not(@disabled)]`);
      const tab = (name) => browser.click(`//*[@role="tab"][.="${name}"]`);
      const picture = async (name) => writeFileSync(info.outputPath(`${name}.png`), await browser.screenshot());

      await browser.open(site.url);
      await press("Clear");
      await browser.type(NEWSPAPER);
      await board().toBe(NEWSPAPER);
      await status().toContain("One solution");
      await press("Solve");
      await board().toMatch(/^396245781\d{72}$/);
      await picture("solve");

      await tab("Watch");
      for (let step = 0; step < 3; step++) await press("Step");
      await board().toBe(`2${NEWSPAPER.slice(1)}`);
      await picture("watch");

      await tab("Play");
      for (const name of ["Hint", "Explain"]) await press(name);
      await picture("play");
      await press("Apply");
      await status().toContain("Applied");
      await eventually(() => navigator.serviceWorker.controller?.state).toBe("activated");
      await browser.reload();
      await eventually(() => document.querySelectorAll("[aria-label*=', entry']").length).toBe(1);
    }));
}
