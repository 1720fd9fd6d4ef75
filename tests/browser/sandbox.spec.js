// Python in its sandbox, without the rest of the page. offline.spec.js has what is kept of it.
import { expect, test, watching, TEXTBOOK } from "./clew.js";
import { expectIsolation, withStandIn, withTarget } from "./isolation.js";
import { ENDLESS, ENDLESS_MEMORY, ENDLESS_RECURSION, Python, STARTER, WITH_NUMPY } from "./python.js";

test.slow();

const RUN = ["running", "log", "done"];

async function readyPython(clew) {
  await clew.open();
  const python = await Python.start(clew.page);
  await python.until("ready");
  return python;
}

function recordRequests(page, part) {
  const urls = [];
  page.on("request", (request) => request.url().includes(part) && urls.push(request.url()));
  return urls;
}

test("an ordinary visit requests no lazy file", async ({ clew, page }) => {
  const requests = recordRequests(page, "/lazy/");
  await clew.open(watching(TEXTBOOK));
  await expect(clew.counters).toContainText("steps");
  for (const tab of ["Solve", "Play"]) await clew.tab(tab).click();
  await expect(clew.button("Hint")).toBeEnabled();
  expect(requests).toEqual([]);
});

test("a run waits for the download, logs and ends, and a second needs no new start", async ({ clew, page }) => {
  await clew.open();
  const python = await Python.start(page);
  const { kinds, percents, ending } = await python.run(STARTER);
  expect(kinds).toEqual(["progress", "ready", ...RUN]);
  expect(percents).toEqual([...new Set(percents)].sort((one, other) => one - other));
  expect([percents[0], percents.at(-1)]).toEqual([0, 100]);
  expect(ending).toBe("finished");

  expect(await python.run("print('ünï' + 'code')")).toMatchObject({ kinds: RUN, texts: "ünïcode\n" });
});

test("stop ends a busy worker and warms another without a download, and close ends that", async ({ clew, page }) => {
  const python = await readyPython(clew);
  const sandboxed = () => page.workers().filter((worker) => !worker.url().startsWith("http"));
  const [busy] = sandboxed();
  const requests = recordRequests(page, "/lazy/");
  await python.call("run", ENDLESS);
  await python.until("log");
  await Promise.all([busy.waitForEvent("close"), python.call("stop")]);
  expect((await python.until("ready")).kinds).toEqual(["ready"]);
  expect(await python.run("print(1)")).toMatchObject({ kinds: RUN, texts: "1\n" });
  expect(requests).toEqual([]);

  await python.call("close");
  await expect.poll(sandboxed).toEqual([]);
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("stop drops a run that is waiting, and a new run replaces one that has not ended", async ({ clew, page }) => {
  await clew.open();
  const held = new Promise((hold) => page.route("**/pyodide.wasm", hold));
  const python = await Python.start(page);
  await python.call("run", "print('dropped')");
  await python.call("stop");
  await (await held).continue();
  await python.until("ready");
  expect((await python.run("print('first')")).texts).toBe("first\n");

  await python.call("run", ENDLESS);
  await python.until("log");
  expect(await python.run("print('second')")).toMatchObject({ kinds: ["ready", ...RUN], texts: "second\n" });
});

test("memory runs out at about 512 MB, with a MemoryError", async ({ clew }) => {
  const python = await readyPython(clew);
  const { ending, logs } = await python.run(ENDLESS_MEMORY);
  expect(ending).toBe("memory");
  // Each step is five numbers, and prints that another 16 MB were had.
  const megabytes = (logs.flatMap(({ steps }) => steps?.numbers ?? []).length / 5) * 16;
  expect(megabytes).toBeGreaterThan(400);
  expect(megabytes).toBeLessThan(512);
  expect((await python.run(STARTER)).ending).toBe("finished");
});

test("endless recursion ends in an error or a crash", async ({ clew }) => {
  const { kinds, ending } = await (await readyPython(clew)).run(ENDLESS_RECURSION);
  expect(["exception", "memory", "failed: crashed"]).toContain(ending ?? kinds.at(-1));
});

for (const [cause, source] of Object.entries({
  "an exit of the process": "import posix\nposix._exit(1)",
  "an overflow of the browser's stack": "import sys\nsys.setrecursionlimit(10**6)\ndef down(_):\n    any(map(down, [0]))\ndown(0)",
  "a flood of messages": "import sys\nframe = sys._getframe()\nwhile 'send' not in frame.f_locals:\n    frame = frame.f_back\nfor _ in range(65):\n    frame.f_locals['send']('{}'.ljust(2**20))",
})) {
  test(`${cause} is a crash, and the next run starts afresh`, async ({ clew }) => {
    const python = await readyPython(clew);
    expect((await python.run(source)).kinds).toEqual(["running", "log", "failed: crashed"]);
    expect((await python.run("print(1)")).kinds).toEqual(["ready", ...RUN]);
  });
}

test("numpy is fetched once, and only for a program that imports it", async ({ clew, page }) => {
  const requests = recordRequests(page, "numpy");
  const python = await readyPython(clew);
  await python.run("print('numpy')");
  expect(requests).toEqual([]);

  await page.route("**/numpy.whl", (route) => route.abort(), { times: 1 });
  expect((await python.run(WITH_NUMPY)).kinds).toEqual(["progress", "failed: download"]);
  expect(await python.run(WITH_NUMPY)).toMatchObject({ kinds: ["ready", "progress", ...RUN], texts: "45\n" });
  expect((await python.run(WITH_NUMPY)).kinds).toEqual(RUN);
  expect(requests).toHaveLength(2);
});

test("each failed download can be tried again", async ({ clew, page }) => {
  await clew.open();
  await page.route("**/tools.js*", (route) => route.abort(), { times: 1 });
  await expect(Python.start(page)).rejects.toThrow();

  await page.route("**/pyodide.wasm", (route) => route.abort(), { times: 1 });
  const python = await Python.start(page);
  expect((await python.until("ready")).kinds.at(-1)).toBe("failed: download");

  await page.route("**/pyodide.wasm", (route) => route.fulfill({ body: "<h1>The host's own page</h1>" }), { times: 1 });
  expect((await python.run(STARTER)).kinds.at(-1)).toBe("failed: download");
  expect((await python.run(STARTER)).kinds).toEqual(["progress", "ready", ...RUN]);
});

test("Python runs where nothing can be stored", async ({ clew, page }) => {
  await page.addInitScript(() => delete window.caches);
  expect((await (await readyPython(clew)).run("print(1)")).texts).toBe("1\n");
});

test("a browser that cannot compile Python is unsupported", async ({ clew, page }) => {
  await page.route("**/pyodide.wasm", async (route) => route.fulfill({ body: (await (await route.fetch()).body()).fill(0xff, 8, 16) }));
  await clew.open();
  expect((await (await Python.start(page)).until("ready")).kinds).toEqual(["progress", "failed: unsupported"]);
});

for (const message of ['{ kind: "log" }', '"progress 5"', '"running "']) {
  test(`a forged message is not passed on: ${message}`, ({ page }) => {
    const script = `onmessage = (event) => {
      event.stopImmediatePropagation();
      for (const message of event.data.start ? ["ready "] : ["running ", "log {}", ${message}, "done "]) postMessage(message);
    };`;
    return withStandIn(script, async ({ url }) => {
      await page.goto(url);
      expect((await (await Python.start(page)).run("")).kinds).toEqual(["progress", "ready", "running", "log", "failed: crashed"]);
    });
  });
}

test("no script in the sandbox reaches the network or storage", ({ page }) => expectIsolation(page));

test("nor do Python's own ways to the network", ({ page }) =>
  withTarget(async (target) => {
    await page.goto("./");
    const python = await Python.start(page);
    const attempts = [
      "import urllib.request; urllib.request.urlopen(url, timeout=1)",
      `import socket; socket.create_connection(("127.0.0.1", ${target.port}), 1).send(b"GET /")`,
      "import pyodide.http; pyodide.http.open_url(url)",
      "import pyodide.http; pyodide.http.pyfetch(url).send(None)",
      "import js; js.fetch(url)",
      "import pyodide.code; pyodide.code.run_js(f'fetch({url!r})')",
      "import pyodide_js; pyodide_js.runPython.constructor(f'fetch({url!r})')()",
      "import pyodide_js; pyodide_js.loadPackage(url + 'a-1-py3-none-any.whl')",
    ];
    for (const attempt of attempts) {
      const { texts } = await python.run(`url = "${target.url}"\nprint("trying")\n${attempt}`);
      expect(texts, attempt).toContain("trying");
    }
    await python.run(STARTER);
    expect(target.connections).toBe(0);
  }));
