import { Clew, NEWSPAPER, SOLUTION, TEXTBOOK, expect, playing, test } from "./clew.js";
import { serveSite } from "./site.js";

/** `site/make-other-release.js` makes it from the release build. */
const OTHER_RELEASE = new URL("../../target/other-release/", import.meta.url);

// Each test here has a server of its own, to stop or to change.
const offline = test.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await serveSite();
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
  serviceWorkers: "allow",
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    await use(context);
    expect(faults).toEqual([]);
  },
});

const release = (page) => page.locator("meta[name=release]").getAttribute("content");

async function install(page, fragment) {
  const clew = new Clew(page);
  await clew.open(fragment);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  return clew;
}

offline("after one visit, every tab works with the server gone", async ({ page, context, host }) => {
  await install(page);
  await expect(page.getByText("A new release")).toBeHidden();
  host.close();
  await page.close();

  const clew = new Clew(await context.newPage());
  await clew.open(`index.html?from=class#p=${TEXTBOOK}`);
  await clew.button("Solve").click();
  await clew.expectBoard(SOLUTION);
  await clew.tab("Watch").click();
  await expect(clew.counters).toContainText(/of [\d,]{5,} steps/);
  await clew.tab("Play").click();
  await clew.button("New game").click();
  await clew.button("Start").click();
  await expect(clew.dialog).toBeHidden();
  await clew.button("Hint").click();
  await expect(clew.button("Explain")).toBeVisible();
});

offline("the manifest is sound, and its icons are there", async ({ page, context }) => {
  await install(page);
  const { errors, data, url } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, type } of JSON.parse(data).icons) {
    expect((await page.request.get(new URL(src, url).href)).headers()["content-type"]).toBe(type);
  }
});

offline("a new release is offered, loses no work, and leaves an old page its own worker", async ({ page, context, host }) => {
  const clew = await install(page, playing(TEXTBOOK));
  await expect(clew.button("Hint")).toBeEnabled();
  await clew.cell(1, 3).click();
  await page.keyboard.press("4");
  const old = await release(page);
  const stayer = await install(await context.newPage(), `#p=${NEWSPAPER}`);

  // As a release leaves it that was fetched, and overtaken before anyone reloaded.
  await page.evaluate((scope) => caches.open(`clew ${scope} overtaken`), host.url);
  host.root = OTHER_RELEASE;
  await page.reload();
  await expect(page.getByText("A new release is ready")).toBeVisible();
  expect(await release(page)).toBe(old);
  host.close();
  await Promise.all([page.waitForEvent("load"), clew.button("Reload").click()]);
  expect(await release(page)).not.toBe(old);
  await clew.expectBoard(`534${TEXTBOOK.slice(3)}`);
  await clew.button("Hint").click();
  await expect(clew.button("Explain")).toBeVisible();
  await expect(page.getByText("A new release")).toBeHidden();

  // Watch starts a worker of its own.
  const [worker] = await Promise.all([stayer.page.waitForEvent("worker"), stayer.tab("Watch").click()]);
  expect(worker.url()).toContain(old);
  await expect(stayer.counters).toContainText(/of [\d,]{3,} steps/);
  await Promise.all([stayer.page.waitForEvent("load"), stayer.button("Reload").click()]);
  expect(await release(stayer.page)).toBe(await release(page));
});
