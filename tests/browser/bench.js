// Measures Watch on the puzzle built against plain search. It reports; it does not pass or fail on speed.
import { AGAINST_PLAIN, expect, test, watching } from "./clew.js";

const STEPS = 760_928_102;
const report = (name, value) => console.log(`${name.padEnd(34)}${value}`);

test("Watch", async ({ clew, page }) => {
  await page.addInitScript(() => {
    addEventListener("TrunkApplicationStarted", (event) => (window.memory = event.detail.wasm.memory));
  });
  await clew.open(`#p=${AGAINST_PLAIN}`);
  await expect(clew.status).toContainText("One solution");

  // Timed in the page, from opening the tab: starting the worker and drawing are included.
  const seconds = await page.evaluate(async ([link, steps]) => {
    const start = performance.now();
    location.hash = link;
    while (document.querySelector("[aria-label=Timeline]")?.max !== String(steps)) await new Promise((resolve) => setTimeout(resolve, 10));
    return (performance.now() - start) / 1000;
  }, [watching(AGAINST_PLAIN), STEPS]);
  const indexer = page.workers().at(-1);
  const bare = Number(process.env.BARE_STEPS_A_SECOND);
  report("indexing, wasm", `${(STEPS / seconds / 1e6).toFixed(0)} million steps a second`);
  report("bare recursion, native", `${(bare / 1e6).toFixed(0)} million steps a second (ratio ${(STEPS / seconds / bare).toFixed(2)})`);

  const seeks = await page.evaluate(async (steps) => {
    const [slider, counter] = ["[aria-label=Timeline]", ".counters b"].map((selector) => document.querySelector(selector));
    const times = [];
    for (let seek = 1; seek <= 300; seek++) {
      const target = (seek * 470_277_431) % steps;
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      slider.value = target;
      slider.dispatchEvent(new InputEvent("input", { bubbles: true }));
      while (counter.textContent.replaceAll(",", "") !== String(target)) await new Promise((resolve) => setTimeout(resolve));
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b);
  }, STEPS);
  report("300 seeks", `median ${seeks[150].toFixed(1)} ms, worst ${seeks.at(-1).toFixed(1)} ms`);

  const mapMs = await page.evaluate(async () => {
    const start = performance.now();
    [...document.querySelectorAll(".picture [role=tab]")].find((tab) => tab.textContent === "Map").click();
    while (!document.querySelector(".search-map .labels")) await new Promise((resolve) => setTimeout(resolve));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });
  report("the whole map, click to paint", `${mapMs.toFixed(0)} ms`);
  await clew.tab("Search tree").click();

  await clew.button("More controls").click();
  await clew.button("Go to the start").click();
  const started = Date.now();
  await clew.button("Run").click();
  await expect(clew.status).toContainText("Solved", { timeout: 90_000 });
  report("Run, speeding up, to the end", `${((Date.now() - started) / 1000).toFixed(0)} s`);

  for (const [name, notch] of [["60 steps a second", "6"], ["a million a second", "11"], ["flat out", "12"]]) {
    await clew.button("Go to the start").click();
    await clew.speed.fill(notch);
    await clew.button("Run").click();
    const { frames, renders } = await page.evaluate(async () => {
      let [frames, renders] = [0, 0];
      const observer = new MutationObserver(() => renders++);
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
      for (const end = performance.now() + 3000; performance.now() < end; frames++) await new Promise(requestAnimationFrame);
      observer.disconnect();
      return { frames, renders };
    });
    report(`running, ${name}`, `${(frames / 3).toFixed(0)} frames a second, ${(renders / frames).toFixed(2)} renders a frame`);
  }

  const memory = async (script) => (await (await import(script)).default()).memory.buffer.byteLength;
  const inPage = await page.evaluate(memory, await page.locator("link[rel=modulepreload]").evaluate((link) => link.href));
  const inWorker = await indexer.evaluate(memory, "./worker.js");
  report("wasm memory", `page ${(inPage / 2 ** 20).toFixed(1)} MB, worker ${(inWorker / 2 ** 20).toFixed(1)} MB`);
});
