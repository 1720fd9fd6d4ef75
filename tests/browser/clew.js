// What the tests share: known puzzles, and the page as a person meets it, by role and name.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "./site.js";

export { expect };

export const TEXTBOOK = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const MISTYPED = `1${TEXTBOOK.slice(1)}`;
export const NEWSPAPER = ".96.4...11...6...45.481.39...795..43.3..8....4.5.23.18.1.63..59.59.7.83...359...7";
export const AGAINST_PLAIN = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
export const VERY_HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
export const NEEDS_A_CHAIN = "..9..53.2.....49......3.61..82.7...3.........6...9.24..93.1......67.....5.42..1..";
export const SMALL = "......12.1....3.";
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const playing = (puzzle) => `#p=${puzzle}&mode=play`;
export const watching = (puzzle, strategy = "plain", step = 0) => `#p=${puzzle}&mode=watch&strategy=${strategy}&step=${step}`;

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
}

export function table(name) {
  const [names, ...rows] = fixture(name).trimEnd().split("\n").map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])));
}

export class Clew {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.dialog = page.getByRole("dialog");
    this.notice = page.locator(".notice");
    this.counters = page.getByRole("list", { name: "Counters" });
    this.timeline = page.getByRole("slider", { name: "Timeline" });
    this.speed = page.getByRole("slider", { name: "Speed" });
  }

  async open(fragment = "") {
    await this.page.goto(`./${fragment}`);
    await this.page.getByRole("grid").waitFor();
    await this.settle();
  }

  async reload() {
    await this.settle();
    await this.page.reload();
    await this.page.getByRole("grid").waitFor();
  }

  /** After a long render, Yew leaves the rest of its work to a timer. */
  settle() {
    return this.page.evaluate(() => new Promise((idle) => requestIdleCallback(idle, { timeout: 1000 })).then(() => {}));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name) {
    return this.page.getByRole("tab", { name, exact: true });
  }

  region(name) {
    return this.page.getByRole("region", { name, exact: true });
  }

  expectStep(step) {
    return expect(this.counters.locator("b").first()).toHaveText(step.toLocaleString("en"));
  }

  cell(row, column) {
    return this.page.getByRole("gridcell", { name: `row ${row}, column ${column}, ` });
  }

  /** The board in the line form, read from the cells' accessible names. */
  board(within = this.page) {
    return within.getByRole("gridcell").evaluateAll((cells) =>
      cells.map((cell) => cell.ariaLabel.split(", ")[2].replace("empty", ".")).join(""),
    );
  }

  expectBoard(line, within) {
    return expect.poll(() => this.board(within)).toBe(line);
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /** On a narrow screen the items are behind a Menu button. */
  async menu(name) {
    if (await this.button("Menu").isVisible()) await this.button("Menu").click();
    await this.button(name).click();
  }

  /** Likewise for Play's rarer buttons. */
  async more(name) {
    if (await this.button("More").isVisible()) await this.button("More").click();
    await this.button(name).click();
  }

  /** Opens Watch with More controls switched on. */
  async openWithControls(fragment) {
    await this.open(fragment);
    if ((await this.button("More controls").getAttribute("aria-expanded")) === "false") await this.button("More controls").click();
  }

  switch(name) {
    return this.page.getByRole("switch", { name, exact: true });
  }

  /** The contents of the file that a button downloads. */
  async download(name, encoding = "utf8") {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.dialog.getByRole("button", { name, exact: true }).click()]);
    return readFileSync(await download.path(), encoding);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async chooseExample(title) {
    await this.menu("Examples");
    await this.page.getByRole("dialog").getByRole("button", { name: title }).click();
  }
}

export const test = base.extend({
  site: [
    // Playwright reads a fixture's needs from this pattern, so it must be there even when empty.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  permissions: ["clipboard-read", "clipboard-write"],
  // Any test also fails on an uncaught error, or on a request to another host.
  clew: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!request.url().replace(/^blob:/, "").startsWith(new URL(site.url).origin)) faults.push(request.url());
    });
    await use(new Clew(page));
    expect(faults).toEqual([]);
  },
});
