// Records the README's animation of Watch.
import { writeFileSync } from "node:fs";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { SMALL, TEXTBOOK, expect, test, watching } from "./clew.js";

const [FIRST, LAST] = [19, 27];
const [WIDTH, HEIGHT] = [1280, 720];
/** A pixel of this colour is as it was in the frame before, which keeps the file small. */
const UNCHANGED = 255;

test("record", async ({ clew, page }) => {
  await page.setViewportSize({ width: WIDTH, height: HEIGHT });
  await clew.open(`${watching(SMALL, "plain", FIRST)}&lines=1`);
  await clew.button("Not now").click();
  await page.mouse.move(0, 0);
  await expect(clew.counters).toContainText("of 70 steps");
  const frames = [];
  while ((await clew.timeline.inputValue()) <= LAST) {
    await clew.settle();
    const { data } = PNG.sync.read(await page.screenshot({ animations: "disabled" }));
    frames.push({ data, delay: /^(Call|Dead end|False|Undo)/.test(await clew.status.textContent()) ? 1800 : 600 });
    await page.keyboard.press("ArrowRight");
  }

  await clew.open(`${watching(TEXTBOOK)}&pane=map`);
  await expect(clew.counters).toContainText("of 45,967 steps");
  for (const step of [1_000, 6_000, 12_000, 18_000, 24_000, 30_000, 36_000, 42_000, 45_967]) {
    await clew.timeline.fill(String(step));
    await clew.timeline.blur();
    await clew.expectStep(step);
    frames.push({ data: PNG.sync.read(await page.screenshot({ animations: "disabled" })).data, delay: step === 45_967 ? 2500 : 600 });
  }

  const gif = gifenc.GIFEncoder();
  const palette = gifenc.quantize(new Uint8Array(Buffer.concat(frames.map(({ data }) => data))), UNCHANGED);
  const colours = Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]);
  let before;
  for (const { data, delay } of frames) {
    const pixels = gifenc.applyPalette(new Uint8Array(data), palette);
    const changes = pixels.map((colour, index) => (colour === before?.[index] ? UNCHANGED : colour));
    gif.writeFrame(changes, WIDTH, HEIGHT, { palette: before ? null : colours, delay, dispose: 1, transparent: true, transparentIndex: UNCHANGED });
    before = pixels;
  }
  gif.finish();
  writeFileSync(new URL("../../docs/watch.gif", import.meta.url), gif.bytes());
});
