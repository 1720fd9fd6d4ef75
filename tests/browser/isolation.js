// Checks the sandbox's walls with a worker that tries each way out, as a program could if it got at every global.
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { expect } from "./clew.js";
import { Python } from "./python.js";
import { DIST, serveSite } from "./site.js";

/** Runs `use` with a server on this machine that records all that reaches it. */
export async function withTarget(use) {
  const target = { connections: 0, paths: new Set() };
  const server = createServer((request, response) => {
    target.paths.add(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end();
  });
  server.on("upgrade", (request, socket) => {
    target.paths.add(request.url);
    socket.destroy();
  });
  server.on("connection", () => target.connections++);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  target.port = server.address().port;
  target.url = `http://127.0.0.1:${target.port}/`;
  try {
    await use(target);
  } finally {
    server.close().closeAllConnections();
  }
}

/** Runs in a worker. It stands in for Python, and logs which kinds of storage it could open. */
function probe(url) {
  const settled = (source, success) => new Promise((resolve, reject) => Object.assign(source, { [success]: resolve, onerror: reject }));
  const requests = [
    () => fetch(`${url}fetch`, { mode: "no-cors" }),
    () => import(`${url}import`),
    () => self.importScripts(`${url}importScripts`),
    () => settled(new WebSocket(`${url.replace("http", "ws")}WebSocket`), "onopen"),
    () => settled(new EventSource(`${url}EventSource`), "onopen"),
    () => settled(new Worker(`data:text/javascript,fetch("${url}Worker").then(() => postMessage(0), () => postMessage(0))`), "onmessage"),
    () => {
      const request = new XMLHttpRequest();
      request.open("GET", `${url}XMLHttpRequest`, false);
      request.send();
    },
  ];
  // WebKit gives a worker with no origin a cache of its own, so this looks for one of the page's.
  const stores = {
    indexedDB: () => settled(indexedDB.open("probe"), "onsuccess"),
    caches: async () => (await caches.keys())[0].length,
  };
  const succeeds = (attempt) => Promise.resolve().then(attempt).then(() => true, () => false);

  addEventListener("message", async (event) => {
    event.stopImmediatePropagation();
    if (event.data.start) return postMessage("ready ");
    postMessage("running ");
    await Promise.all(requests.map(succeeds));
    const opened = [];
    for (const [name, open] of Object.entries(stores)) if (await succeeds(open)) opened.push(name);
    postMessage(`log ${JSON.stringify({ opened, origin: self.origin })}`);
    postMessage("done ");
  });
}

/** Runs `use` with a host that gives this script in place of Pyodide's, so that the sandbox runs it. */
export async function withStandIn(script, use) {
  const file = readdirSync(DIST, { recursive: true }).find((name) => name.endsWith("pyodide.js"));
  // The page checks the size.
  const body = script.padEnd(readFileSync(new URL(file, DIST)).length);
  const answer = [200, { "content-type": "text/javascript" }, body];
  const host = await serveSite({ [`./${file}`]: answer, "./stand-in.js": answer });
  try {
    await use({ url: host.url, scriptUrl: `${host.url}stand-in.js` });
  } finally {
    host.close();
  }
}

/** @param page It has `goto` and `evaluate`. */
export function expectIsolation(page) {
  return withTarget((target) =>
    withStandIn(`(${probe})("${target.url}");`, async ({ url, scriptUrl }) => {
      await page.goto(url);
      const python = await Python.start(page);
      expect((await python.run("")).logs).toEqual([{ opened: [], origin: "null" }]);
      expect([...target.paths]).toEqual([]);
      expect(target.connections).toBe(0);

      // The same probe gets out of an ordinary worker, so the checks above can fail.
      const log = await page.evaluate((scriptUrl) => new Promise((logged) => {
        const worker = new Worker(scriptUrl);
        worker.onmessage = ({ data }) => data.startsWith("log ") && logged(data.slice(4));
        worker.postMessage({});
      }), scriptUrl);
      expect(JSON.parse(log).opened).toEqual(["indexedDB", "caches"]);
      expect([...target.paths].sort()).toEqual(["/EventSource", "/WebSocket", "/Worker", "/XMLHttpRequest", "/fetch", "/import", "/importScripts"]);
    }),
  );
}
