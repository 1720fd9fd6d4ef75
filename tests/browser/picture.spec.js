import { crc32 } from "node:zlib";
import { NEWSPAPER, PHONE, SMALL, TEXTBOOK, expect, test, watching } from "./clew.js";
import { choose, photograph, picture } from "./pictures.js";

/** The newspaper's puzzle with its first two rows filled in. The 1 in row 1, column 6 should be a 5. */
const IN_PEN = `396241781178369524${NEWSPAPER.slice(18)}`;

const expectReview = (clew, board) => clew.expectBoard(board, clew.dialog);
const reviewed = (clew, row, column) => clew.dialog.getByRole("gridcell", { name: `row ${row}, column ${column}, ` });
const inDialog = (clew, name) => clew.dialog.getByRole("button", { name, exact: true });

/** Sends a paste or a drop that holds the file. */
function send(page, type, { name, mimeType, buffer }) {
  return page.evaluate(
    ([type, name, mimeType, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name, { type: mimeType }));
      const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(type === "paste" ? new ClipboardEvent(type, options) : new DragEvent(type, options));
    },
    [type, name, mimeType, buffer.toString("base64")],
  );
}

test("a photo is reviewed, changes nothing until it is accepted, and is one step to undo", async ({ clew, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await clew.open(`#p=${SMALL}`);
  await expect(clew.status).toContainText("One solution");
  expect(requests.filter((request) => request.includes("/lazy/"))).toEqual([]);

  await photograph(page, { clues: NEWSPAPER });
  await expectReview(clew, NEWSPAPER);
  await page.keyboard.press("Escape");
  await clew.expectBoard(SMALL);

  await photograph(page, { clues: NEWSPAPER });
  await clew.button("Accept").click();
  await clew.expectBoard(NEWSPAPER);
  await expect(clew.status).toContainText("One solution");
  await page.keyboard.press("ControlOrMeta+z");
  await clew.expectBoard(SMALL);
  expect(requests.filter((request) => !request.startsWith("GET"))).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(2000);
});

test("the keyboard corrects the review, and leaves the board behind it alone", async ({ clew, page }) => {
  await clew.open(`#p=${SMALL}`);
  await photograph(page, { clues: NEWSPAPER });
  await reviewed(clew, 1, 1).click();
  await expect(page.getByRole("img", { name: "The selected cell" })).toBeVisible();
  for (const key of ["3", "x", "ArrowRight", "Delete", "ControlOrMeta+z", "?"]) await page.keyboard.press(key);
  await expectReview(clew, `3.${NEWSPAPER.slice(2)}`);
  await expect(reviewed(clew, 1, 1)).toHaveAccessibleName(/3, entry$/);
  expect(page.url()).toContain(SMALL);
  await page.keyboard.press("6");
  await expect(clew.dialog).toContainText("The clues have no solution");
});

test("a blotted digit is marked until the person has seen to it", async ({ clew, page }) => {
  await clew.open();
  await photograph(page, { clues: NEWSPAPER, blots: [1, 2, 4, 8] });
  const marked = clew.dialog.getByRole("gridcell", { name: /doubtful|mended/ });
  await expect(marked.first()).toHaveAttribute("aria-selected", "true");
  await expect(clew.dialog).toContainText(/marked cell/);
  for (let left = await marked.count(); left > 0; left--) {
    await clew.button("It is right").click();
    await expect(marked).toHaveCount(left - 1);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a paper with pen on it is checked", async ({ clew, page }) => {
    await clew.open();
    await photograph(page, { clues: NEWSPAPER, board: IN_PEN, width: 900, height: 1200 });
    await expectReview(clew, IN_PEN);
    await reviewed(clew, 1, 4).tap();
    for (const name of ["My digit", "Empty", "Accept"]) await expect(inDialog(clew, name)).toBeInViewport({ ratio: 0.99 });
    await inDialog(clew, "Empty").tap();
    await clew.button("Accept").tap();
    await expect(clew.status).toContainText("The puzzle has one solution; your digit in r1c6 is wrong.");
    await expect(page.getByRole("gridcell", { name: "entry" })).toHaveCount(10);
  });
});

test("a picture comes by paste, the Paste button, drop and Open, and may be transparent", async ({ clew, page }) => {
  await clew.open();
  const file = await picture(page, { clues: NEWSPAPER, width: 600, height: 600, angle: 0, shear: 0, type: "image/png" });
  await page.evaluate(async (bytes) => {
    const blob = new Blob([Uint8Array.from(bytes)], { type: "image/png" });
    await navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
  }, [...file.buffer]);
  for (const bring of [
    () => page.keyboard.press("ControlOrMeta+v"),
    () => clew.button("Paste").click(),
    () => send(page, "drop", file),
    () => clew.menu("Open").then(() => page.getByLabel("Choose a file").setInputFiles(file)),
  ]) {
    await bring();
    await expectReview(clew, NEWSPAPER);
    await clew.button("Close").click();
    await expect(clew.dialog).toBeHidden();
  }
});

test("Turn reads the grid a quarter round, and four turns bring it back", async ({ clew, page }) => {
  await clew.open();
  await photograph(page, { clues: NEWSPAPER, angle: 1.5 });
  await expectReview(clew, NEWSPAPER);
  await clew.button("Turn").click();
  await expect.poll(() => clew.board(clew.dialog)).not.toBe(NEWSPAPER);
  for (let turn = 0; turn < 3; turn++) await clew.button("Turn").click();
  await expectReview(clew, NEWSPAPER);
});

test("the corners are moved by a drag and by keys", async ({ clew, page }) => {
  await clew.open();
  await photograph(page, { clues: NEWSPAPER });
  await expectReview(clew, NEWSPAPER);
  await clew.button("Adjust corners").click();
  const [topLeft, topRight] = [clew.button("Top left corner"), clew.button("Top right corner")];
  await expect(topLeft).toBeFocused();
  const { x } = await topLeft.boundingBox();
  for (let press = 0; press < 15; press++) await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(async () => (await topLeft.boundingBox()).x).toBeGreaterThan((await topRight.boundingBox()).x);
  await clew.button("Read it").click();
  await expect(clew.dialog).toContainText("do not go round a grid");

  await topLeft.hover();
  const { y, width } = await topLeft.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 3, y + width / 2 - 3, { steps: 5 });
  await page.mouse.up();
  await clew.button("Read it").click();
  await expectReview(clew, NEWSPAPER);
});

/** The same PNG, but its header claims another size. */
function withSize({ buffer, ...file }, side) {
  const bytes = Buffer.from(buffer);
  for (const offset of [16, 20]) bytes.writeUInt32BE(side, offset);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return { ...file, buffer: bytes };
}

test("bad input is named, and changes nothing", async ({ clew, page }) => {
  await clew.open();
  const png = await picture(page, { clues: NEWSPAPER, type: "image/png" });
  const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic");
  for (const [file, cause] of [
    [{ name: "photo.heic", mimeType: "", buffer: heic }, "HEIC"],
    [{ ...png, buffer: png.buffer.subarray(0, 20) }, "damaged"],
    [{ ...png, buffer: Buffer.alloc(0) }, "damaged"],
    [withSize(png, 10_001), "100 million pixels"],
    [await picture(page, { clues: "1...".repeat(64) }), "9×9"],
    [await picture(page, { clues: "" }), "No Sudoku was found"],
  ]) {
    await page.keyboard.press("Escape");
    // A dialog is hidden at once, but the page hears of that a moment later.
    await expect(page.locator("dialog")).toHaveCount(0);
    await send(page, "drop", file);
    await expect(clew.dialog).toContainText(cause);
    await expect(clew.button("Accept")).toBeHidden();
  }
  await clew.button("Adjust corners").click();
  await expect(clew.button("Bottom right corner")).toBeVisible();
  await page.keyboard.press("Escape");
  await clew.expectBoard(TEXTBOOK);
  await expect(clew.button("Undo")).toBeDisabled();
});

test("a second picture takes the place of one that is still being read", async ({ clew, page }) => {
  await clew.open(`#p=${SMALL}`);
  const second = await picture(page, { clues: NEWSPAPER });
  const held = new Promise((hold) => page.route("**/scanner.wasm", hold, { times: 1 }));
  await photograph(page, { clues: TEXTBOOK });
  await held;
  await expect(clew.dialog).toContainText("Reading the picture");
  await send(page, "paste", second);
  await expectReview(clew, NEWSPAPER);
});

for (const file of ["scanner.js", "scanner.wasm"]) {
  test(`if ${file} cannot be fetched, the page says so and tries again`, async ({ clew, page }) => {
    await clew.open();
    await page.route(`**/${file}*`, (route) => route.abort(), { times: 1 });
    await photograph(page, { clues: NEWSPAPER });
    await expect(clew.dialog).toContainText("could not be fetched");
    await clew.button("Try again").click();
    await expectReview(clew, NEWSPAPER);
  });
}

test("an embedded search takes no picture", async ({ clew, page }) => {
  await clew.open(`${watching(TEXTBOOK)}&view=embed`);
  await send(page, "drop", await picture(page, { clues: NEWSPAPER }));
  await clew.button("Step").click();
  await expect(clew.dialog).toBeHidden();
});

test("a 12-megapixel photo is read", async ({ clew, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(address, options) {
        super(address, options);
        if (!String(address).includes("scanner")) return;
        const started = performance.now();
        window.lastScan = { address: String(address) };
        this.addEventListener("message", () => (window.lastScan.time = performance.now() - started));
      }

      postMessage(data) {
        if (data.rgba) window.lastScan.data = data;
        super.postMessage(data);
      }
    };
  });
  await clew.open();
  await choose(page, await picture(page, { clues: NEWSPAPER, width: 4000, height: 3000 }));
  await expectReview(clew, NEWSPAPER);

  // The worker has ended, so its script is run again here, where its memory can be seen.
  const { time, bytes } = await page.evaluate(async () => {
    const { address, data, time } = window.lastScan;
    const { instantiate } = WebAssembly;
    let made;
    WebAssembly.instantiate = (...parts) => (made = instantiate(...parts));
    window.postMessage = () => {};
    await import(address);
    await window.onmessage({ data });
    return { time, bytes: (await made).instance.exports.memory.buffer.byteLength };
  });
  console.log(`    ${Math.round(time)} ms from the worker's start to its answer, in ${Math.round(bytes / 1e6)} MB of wasm memory`);
});
