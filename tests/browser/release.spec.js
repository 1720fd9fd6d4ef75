import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { TEXTBOOK, expect, test } from "./clew.js";
import { DIST } from "./site.js";

const allFiles = readdirSync(DIST, { recursive: true }).filter((name) => name.includes("."));
const files = allFiles.filter((name) => !name.startsWith("lazy/"));
const read = (name) => readFileSync(new URL(name, DIST));
const gzipped = (names) => names.reduce((total, name) => total + gzipSync(read(name), { level: 9 }).length, 0);

test("the worker that ships has the kernel's SIMD instructions", () => {
  const code = read(files.find((name) => name.endsWith("worker_bg.wasm"))).toString("latin1");
  // Three given bytes turn up by chance once in sixteen million, and the file is far smaller than that.
  const count = (opcode) => code.split(opcode).length - 1;
  expect(count("\xfd\xae\x01"), "i32x4.add").toBeGreaterThan(50);
  expect(count("\xfd\xad\x01"), "i32x4.shr_u").toBeGreaterThan(50);
});

test("the board is usable after 780 kB gzipped, and all that is kept offline is within 1,650 kB", async ({ clew, page }) => {
  const first = files.filter((name) => /^(index|page)/.test(name));
  await page.route("**/*.*", (route) => (first.some((name) => route.request().url().endsWith(name)) || route.request().isNavigationRequest() ? route.continue() : route.abort()));
  await clew.open();
  await page.keyboard.type("9");
  await clew.expectBoard(`9${TEXTBOOK.slice(1)}`);
  console.log(`    ${gzipped(first)} bytes before the board is usable, ${gzipped(files)} in all`);
  expect(gzipped(first)).toBeLessThanOrEqual(780_000);
  expect(gzipped(files)).toBeLessThanOrEqual(1_650_000);
});

test("the editor and Python are within 8 MB gzipped, without numpy", () => {
  const size = (folders) => gzipped(allFiles.filter((name) => folders.some((folder) => name.startsWith(`lazy/${folder}-`))));
  const [editor, python, numpy] = [["tools"], ["python", "tracer"], ["numpy"]].map(size);
  console.log(`    ${editor} bytes for the editor, ${python} for Python, ${numpy} for numpy`);
  expect(editor + python).toBeLessThanOrEqual(8_000_000);
});

test("the picture reader is within 700 kB gzipped", () => {
  const size = gzipped(allFiles.filter((name) => name.startsWith("lazy/scanner-")));
  console.log(`    ${size} bytes for the picture reader`);
  expect(size).toBeLessThanOrEqual(700_000);
});

for (const [width, height] of [[1366, 768], [390, 844]]) {
  test(`an empty board is painted where the real one will be at ${width}×${height}`, async ({ clew, page }) => {
    await page.setViewportSize({ width, height });
    const wasm = new Promise((held) => page.route("**/page*.wasm", held));
    await page.goto("./", { waitUntil: "commit" });
    const before = await page.locator(".blank-grid").boundingBox();
    await (await wasm).continue();
    await expect(clew.status).toContainText("One solution");
    expect(await page.getByRole("grid").boundingBox()).toEqual(before);
  });
}

test("a key pressed the moment that the board appears is not lost on a slow device", async ({ clew, page }) => {
  await page.addInitScript(() => {
    // With time passing this fast, Yew pauses between drawing and running effects.
    let now = Date.now();
    Date.now = () => (now += 20);
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[role=grid]")) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "9", bubbles: true }));
    }).observe(document, { subtree: true, childList: true });
  });
  await clew.open();
  await clew.expectBoard(`9${TEXTBOOK.slice(1)}`);
});

test("a browser that cannot compile the page gets a sentence", async ({ page }) => {
  await page.route("**/page*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm\x01\0\0\0\xfd" }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs a browser with WebAssembly SIMD");
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it needs them", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript strong")).toBeInViewport({ ratio: 1 });
  });
});

test("the security policy stops a foreign script, a foreign request and an injected script", async ({ clew, page }) => {
  await clew.open();
  const blocked = await page.evaluate(async () => {
    const directives = [];
    const all = new Promise((done) => addEventListener("securitypolicyviolation", (event) => directives.push(event.effectiveDirective) === 3 && done()));
    document.head.append(Object.assign(document.createElement("script"), { src: "data:text/javascript," }));
    document.head.append(Object.assign(document.createElement("script"), { textContent: "document.title = ''" }));
    fetch("data:,").catch(() => {});
    await all;
    return directives.sort();
  });
  expect(blocked).toEqual(["connect-src", "script-src-elem", "script-src-elem"]);
});

test("markup in a link, a file's name or its text stays text", async ({ clew, page }) => {
  const markup = "<img src=x><b id=made>";
  await clew.open(`#p=${markup}&digits=${markup}&tour=${markup}`);
  await expect(clew.notice).toContainText("The link is damaged");
  await clew.menu("Open");
  const text = `${markup}\n${TEXTBOOK}\n${markup}\n${TEXTBOOK}\n`;
  await page.getByLabel("Choose a file").setInputFiles({ name: markup, mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(page.getByLabel("Puzzle text")).toHaveValue(text);
  await expect(page.locator("img, #made")).toHaveCount(0);
  await clew.button("Open it").click();
  await expect(clew.dialog.getByRole("heading")).toHaveText(markup);
  await expect(page.locator("img, #made")).toHaveCount(0);
});
