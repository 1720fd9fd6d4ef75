import { readdirSync } from "node:fs";
import { Clew, NEWSPAPER, SOLUTION, TEXTBOOK, expect, playing, test } from "./clew.js";
import { photograph } from "./pictures.js";
import { Python, STARTER, WITH_NUMPY } from "./python.js";
import { DIST, serveSite } from "./site.js";

/** `site/make-other-release.js` makes it from the release build. */
const OTHER_RELEASE = new URL("../../target/other-release/", import.meta.url);

// Each test here has a server of its own, to stop or to change.
const offline = test.extend({
  rules: [{}, { option: true }],
  host: async ({ rules }, use) => {
    const host = await serveSite(rules);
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

offline("once a picture has been read, the next is read with the server gone", async ({ page, context, host }) => {
  const first = await install(page);
  await photograph(page, { clues: TEXTBOOK });
  await first.button("Accept").click();
  host.close();
  await page.close();

  const clew = new Clew(await context.newPage());
  await clew.open();
  await photograph(clew.page, { clues: NEWSPAPER });
  await clew.expectBoard(NEWSPAPER, clew.dialog);
});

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

/** Opens a tab, and waits for a verdict, which needs the page's files and the worker's. */
async function visit(context, address) {
  const clew = new Clew(await context.newPage());
  await clew.open(`${address}#p=${TEXTBOOK}&mode=solve`);
  await expect(clew.status).toContainText("One solution");
  return clew;
}

async function upgrade({ page }, host) {
  const old = await release(page);
  host.root = OTHER_RELEASE;
  await page.reload();
  await Promise.all([page.waitForEvent("load"), new Clew(page).button("Reload").click()]);
  expect(await release(page)).not.toBe(old);
}

async function startAddress(page) {
  const { data, url } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  return new URL(JSON.parse(data).start_url, url).href;
}

const HOSTS = [
  { kind: "redirects ./ to index.html", entry: "", rules: { "./": [301, { location: "index.html" }] } },
  { kind: "redirects index.html to ./", entry: "index.html", rules: { "./index.html": [308, { location: "./" }] } },
  { kind: "has no directory index", entry: "index.html", rules: { "./": [404] } },
];

for (const { kind, entry, rules } of HOSTS) {
  offline.describe(`a host that ${kind}`, () => {
    offline.use({ rules });

    offline("works on later visits, online and offline, and upgrades", async ({ page, context, host }) => {
      await install(page, entry);
      await page.close();
      const second = await visit(context, entry);

      host.isDown = true;
      for (const address of ["", "index.html"]) await (await visit(context, address)).page.close();

      host.isDown = false;
      await upgrade(second, host);
      host.isDown = true;
      expect(await release((await visit(context, entry)).page)).toBe(await release(second.page));
    });

    // An installed app may have storage of its own, and so no service worker at first.
    offline("serves the manifest's start address", async ({ page }) => {
      await new Clew(page).open(entry);
      const response = await page.request.get(await startAddress(page));
      expect(await response.text()).toContain(await release(page));
    });
  });
}

offline.describe("when another app on the origin deletes the caches", () => {
  const deleteCaches = (page) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

  function expectRefilled(page) {
    const files = readdirSync(DIST, { recursive: true }).filter((name) => name.includes(".") && name !== "service-worker.js" && !name.startsWith("lazy/"));
    const addresses = files.map((name) => name.replace("index.html", "./"));
    const areKept = (addresses) => Promise.all(addresses.map(async (address) => Boolean(await caches.match(address))));
    return expect.poll(() => page.evaluate(areKept, addresses)).not.toContain(false);
  }

  offline("the next online visit refills them, and the page still upgrades", async ({ page, context, host }) => {
    await install(page);
    await deleteCaches(page);
    await page.close();
    const second = await visit(context, "");
    await expectRefilled(second.page);

    host.isDown = true;
    await (await visit(context, "")).page.close();
    host.isDown = false;
    await upgrade(second, host);
  });

  offline("a release that was waiting refills its own", async ({ page, context, host }) => {
    host.root = OTHER_RELEASE;
    const clew = await install(page);
    host.root = DIST;
    await page.reload();
    await expect(clew.button("Reload")).toBeVisible();
    await deleteCaches(page);
    await Promise.all([page.waitForEvent("load"), clew.button("Reload").click()]);
    await expectRefilled(page);
    host.isDown = true;
    await visit(context, "");
  });

  offline("that app's own copy of the page is not used", async ({ page, context }) => {
    await install(page);
    await deleteCaches(page);
    await page.evaluate(async () => (await caches.open("another app")).put("./", new Response("stale")));
    await visit(context, "");
  });
});

offline.describe("the lazy files", () => {
  offline.slow();

  /** The folders that the caches have files of, without their hashes. The other release has "tools-other". */
  const keptFolders = (page) =>
    page.evaluate(async () => {
      const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      const folders = requests.flat().flatMap(({ url }) => url.match(/\/lazy\/([^/]+)/)?.[1] ?? []);
      return [...new Set(folders.map((folder) => folder.replace(/-[\da-f]{12}$/, "")))].sort();
    });

  const run = async (page, source) => (await Python.start(page)).run(source);

  offline("are not fetched in advance, and work offline once used", async ({ page, context, host }) => {
    await install(page);
    expect(await keptFolders(page)).toEqual([]);
    await run(page, WITH_NUMPY);
    host.close();
    await page.close();
    expect((await run((await visit(context, "")).page, WITH_NUMPY)).texts).toBe("45\n");
  });

  offline("are kept even if they were fetched before there was a service worker", async ({ page, context, host }) => {
    await page.addInitScript(() => window === top && (navigator.serviceWorker.register = () => new Promise(() => {})));
    await new Clew(page).open();
    await run(page, STARTER);
    await page.close();
    await (await install(await context.newPage())).page.close();
    host.close();
    expect((await run((await visit(context, "")).page, STARTER)).ending).toBe("finished");
  });

  offline("outlast an upgrade if a kept release has them, and are dropped if none has", async ({ page, host }) => {
    const clew = await install(page);
    await run(page, STARTER);
    await page.evaluate(async (scope) => (await caches.open(`clew ${scope} lazy`)).put("lazy/python-older/pyodide.js", new Response()), host.url);
    await upgrade(clew, host);
    await expect.poll(() => keptFolders(page)).toEqual(["python", "tools", "tracer"]);

    await page.evaluate(() => window.loadProgramTools().then(() => {}));
    await expect.poll(() => keptFolders(page)).toContain("tools-other");
    host.isDown = true;
    await clew.reload();
    expect((await run(page, STARTER)).ending).toBe("finished");
  });
});
