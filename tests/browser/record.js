// Records the README's animation of Watch.
import { writeFileSync } from "node:fs";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { TEXTBOOK, expect, test, watching } from "./clew.js";

const [FIRST, LAST] = [56, 96];
const [WIDTH, HEIGHT] = [1280, 720];
/** A pixel of this colour is as it was in the frame before, which keeps the file small. */
const UNCHANGED = 255;

test("record", async ({ clew, page }) => {
  await page.setViewportSize({ width: WIDTH, height: HEIGHT });
  await clew.open(watching(TEXTBOOK, "forward", FIRST));
  await expect(clew.counters).toContainText("of 1,447 steps");
  const frames = [];
  for (let step = FIRST; step <= LAST; step++) {
    await clew.expectStep(step);
    const { data } = PNG.sync.read(await page.screenshot({ animations: "disabled" }));
    frames.push({ data, delay: (await clew.status.textContent()).startsWith("Dead end") ? 1300 : 550 });
    await page.keyboard.press("ArrowRight");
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
