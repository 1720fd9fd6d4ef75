// The main journey in Firefox and WebKit. Each takes a picture of each tab, for a person to look at.
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { NEWSPAPER, TEXTBOOK, expect, test } from "./clew.js";
import { expectIsolation } from "./isolation.js";
import { drawPicture } from "./pictures.js";
import { ENDLESS, ENDLESS_MEMORY, ENDLESS_RECURSION, Python, STARTER, WITH_NUMPY } from "./python.js";
import { ENGINES, withBrowser } from "./webdriver.js";

/** WebDriver's code for the key. */
const ENTER = "\uE007";

/** Counts the lines painted between the cells of the last row, from a picture of the page. */
async function linesPainted(browser) {
  const edges = await browser.run(() =>
    [...document.querySelectorAll("[role=gridcell]")].slice(-8).map((cell) => {
      const { left, top } = cell.getBoundingClientRect();
      return [left, top + 7].map((length) => Math.round(length * devicePixelRatio));
    }),
  );
  const { data, width } = PNG.sync.read(await browser.screenshot());
  const green = (x, y) => data[(y * width + x) * 4 + 1];
  const standsOut = (x, y) => [-5, 5].every((step) => Math.abs(green(x, y) - green(x + step, y)) > 8);
  return edges.filter(([x, y]) => [-1, 0, 1].some((step) => standsOut(x + step, y))).length;
}

/** Runs in the page. Names the cells, sliders and tabs on the screen that have something else over them. */
function coveredControls() {
  const isCovered = (control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    return [0.2, 0.5, 0.8].some((part) => {
      const uppermost = document.elementFromPoint(left + width * part, top + height / 2);
      return width > 0 && uppermost && !control.contains(uppermost);
    });
  };
  const controls = [...document.querySelectorAll("[role=gridcell], [type=range], [role=tab]")];
  return controls.filter(isCovered).map((control) => control.getAttribute("aria-label") ?? control.outerHTML);
}

const pressIn = (browser, name) => browser.click(`//button[normalize-space()="${name}" and not(@role) and not(@disabled)]`);

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`enter, solve, step, hint and reload in ${name}`, ({ site }, info) =>
    withBrowser(engine, async (browser) => {
      const eventually = (script) => expect.poll(() => browser.run(script), { timeout: 20_000 });
      const status = () => eventually(() => document.querySelector("[role=status]")?.textContent ?? "");
      const board = () => eventually(() => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.getAttribute("aria-label").split(", ")[2].replace("empty", ".")).join(""));
      const press = (name) => pressIn(browser, name);
      const tab = (name) => browser.click(`//*[@role="tab"][.="${name}"]`);
      const look = async (name) => {
        writeFileSync(info.outputPath(`${name}.png`), await browser.screenshot());
        await expect.poll(() => linesPainted(browser), `the grid's lines in ${name}`).toBe(8);
        await eventually(coveredControls).toEqual([]);
      };

      await browser.open(site.url);
      await press("Clear");
      await browser.type(NEWSPAPER);
      await board().toBe(NEWSPAPER);
      await status().toContain("One solution");
      await press("Solve");
      await board().toMatch(/^396245781\d{72}$/);
      await look("solve");

      await tab("Watch");
      for (let step = 0; step < 3; step++) await press("Step");
      await board().toBe(`2${NEWSPAPER.slice(1)}`);
      await look("watch");

      await tab("Play");
      for (const name of ["Hint", "Explain"]) await press(name);
      await look("play");
      await press("Apply");
      await status().toContain("Applied");
      await eventually(() => navigator.serviceWorker.controller?.state).toBe("activated");
      await browser.reload();
      await eventually(() => document.querySelectorAll("[aria-label*=', entry']").length).toBe(1);
      // This needs the solver's files, which now come from the service worker.
      await press("Hint");
      await press("Explain");

      // Here the header's buttons and Play's rarer ones are in menus too.
      await browser.resize(500, 1000);
      await eventually(() => innerWidth).toBeLessThanOrEqual(500);
      await look("narrow");
    }));
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`a photo is read in ${name}`, ({ site }, info) =>
    withBrowser(engine, async (browser) => {
      await browser.open(site.url);
      await browser.click('//*[@role="tab"][.="Solve"]');
      const address = await browser.run(drawPicture, { clues: NEWSPAPER });
      await browser.run((base64) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "puzzle.jpg", { type: "image/jpeg" }));
        const field = document.querySelector("[accept='image/*']");
        field.files = data.files;
        field.dispatchEvent(new Event("change", { bubbles: true }));
      }, address.split(",")[1]);
      await browser.click('//dialog//*[starts-with(@aria-label, "row 1, column 2,")]');
      writeFileSync(info.outputPath("review.png"), await browser.screenshot());
      await pressIn(browser, "Adjust corners");
      writeFileSync(info.outputPath("corners.png"), await browser.screenshot());
      await pressIn(browser, "Read it");
      await pressIn(browser, "Accept");
      await expect.poll(() => browser.run(() => location.hash)).toContain(NEWSPAPER);
    }));
}

test("Paste says what to do in a Firefox that cannot read the clipboard", ({ site }) =>
  withBrowser(ENGINES["the oldest Firefox"], async (browser) => {
    await browser.open(site.url);
    await pressIn(browser, "Paste");
    await expect.poll(() => browser.run(() => document.querySelector(".notice")?.textContent ?? "")).toContain("clipboard");
  }));

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`a spreadsheet's clipboard, printed notes and full storage in ${name}`, ({ site }) =>
    withBrowser(engine, async (browser) => {
      const eventually = (script) => expect.poll(() => browser.run(script), { timeout: 20_000 });
      await browser.open(`${site.url}#p=${TEXTBOOK}&mode=play`);
      await pressIn(browser, "Fill notes");
      await eventually(() => document.querySelectorAll(".printout text[font-size]").length).toBe(153);

      await browser.run(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("", "QuotaExceededError");
        };
        const rows = [["", "", "", ""], ["", "", 1, 2], ["", 1, "", ""], ["", "", 3, ""]];
        const html = `<table>${rows.map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`).join("")}</table>`;
        const clipboardData = { getData: (type) => (type === "text/html" ? html : "12\n1\n3") };
        document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
      });
      await eventually(() => location.hash).toContain("p=......12.1....3.");
      await eventually(() => document.querySelector(".banner")?.textContent ?? "").toContain("storage is blocked or full");
    }));
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`the editor and Python in ${name}`, ({ site }) =>
    withBrowser(engine, async (browser) => {
      await browser.open(site.url);
      await browser.click('//*[@role="tab"][.="Solve"]');
      await browser.run(async () => {
        const parent = document.body.appendChild(document.createElement("div"));
        (await window.loadProgramTools()).createEditor(parent, "", "Code", (text) => (window.typed = text), () => {});
        window.box = parent.firstChild.shadowRoot.querySelector("[role=textbox]");
        window.box.focus();
      });
      await browser.type(`if a:${ENTER}b`);
      await expect.poll(() => browser.run(() => window.typed)).toBe("if a:\n    b");
      expect(await browser.run(() => getComputedStyle(window.box.querySelector("span")).color)).toBe("rgb(131, 50, 172)");

      const python = await Python.start({ evaluate: browser.run });
      expect((await python.run(STARTER)).ending).toBe("finished");
      await python.call("run", ENDLESS);
      await python.until("log");
      await python.call("stop");
      expect((await python.run(WITH_NUMPY)).texts).toBe("45\n");
      expect((await python.run(ENDLESS_MEMORY)).ending).toBe("memory");
      const { kinds, ending } = await python.run(ENDLESS_RECURSION);
      expect(["exception", "memory", "failed: crashed"]).toContain(ending ?? kinds.at(-1));
    }));

  test(`no script in the sandbox reaches the network or storage in ${name}`, () =>
    withBrowser(engine, (browser) => expectIsolation({ goto: browser.open, evaluate: browser.run })));
}
