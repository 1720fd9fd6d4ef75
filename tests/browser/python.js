// Drives Python as the page's wasm does, through `loadProgramTools`. It works with Playwright and with webdriver.js.
import { readFileSync } from "node:fs";
import { TEXTBOOK, expect } from "./clew.js";

export const STARTER = readFileSync(new URL("../../site/python/starter.py", import.meta.url), "utf8");

/** It stays inside one call to C, where none of the tracer's caps can end it. */
export const ENDLESS = "import itertools\nsum(itertools.repeat(0))";

export const ENDLESS_RECURSION = "import sys\nsys.setrecursionlimit(10**6)\ndef down():\n    down()\ndown()";
export const ENDLESS_MEMORY = "blocks = []\nwhile True:\n    blocks.append(bytearray(2**24))\n    print('block')";
export const WITH_NUMPY = "import numpy\nprint(numpy.arange(10).sum())";

export const request = (source) => JSON.stringify({ source, puzzle: [...TEXTBOOK].map((clue) => Number(clue) || 0) });

/** Sums up what the listener heard. `kinds` has a repeated kind once, and a failure with its reason. */
function summary(heard) {
  const details = (wanted) => heard.filter(({ kind }) => kind === wanted).map(({ detail }) => detail);
  const kinds = heard.map(({ kind, detail }) => (kind === "failed" ? `failed: ${detail}` : kind));
  const logs = details("log").map((line) => JSON.parse(line));
  return {
    kinds: kinds.filter((kind, index) => kind !== kinds[index - 1]),
    percents: details("progress").map(Number),
    logs,
    texts: logs.flatMap(({ steps }) => steps?.texts ?? []).join(""),
    ending: logs.at(-1)?.end?.reason,
    timeOf: (kind) => heard[kinds.indexOf(kind)].time,
  };
}

export class Python {
  /** @param page Its `evaluate` runs a function in the page. */
  static async start(page) {
    const python = new Python();
    python.page = page;
    python.startTime = await page.evaluate(async () => {
      const time = performance.now();
      const { startPython } = await window.loadProgramTools();
      window.heard = [];
      window.isInCall = true;
      window.python = startPython((kind, detail) => {
        if (window.isInCall) throw new Error(`${kind} was heard from inside a call`);
        window.heard.push({ kind, detail, time: performance.now() });
      });
      window.isInCall = false;
      return time;
    });
    return python;
  }

  /** Returns the page's time at the call. */
  call(method, source = "") {
    return this.page.evaluate(([method, request]) => {
      const time = performance.now();
      window.isInCall = true;
      window.python[method](request);
      window.isInCall = false;
      return time;
    }, [method, request(source)]);
  }

  /** Waits for this kind or for a failure, and takes all that was heard up to it. */
  async until(kind) {
    let heard = [];
    const take = async () => {
      heard = await this.page.evaluate((wanted) => window.heard.splice(0, window.heard.findIndex(({ kind }) => [wanted, "failed"].includes(kind)) + 1), kind);
      return heard.length;
    };
    await expect.poll(take, { message: `Python should say ${kind}`, timeout: 90_000, intervals: [100] }).toBeGreaterThan(0);
    return summary(heard);
  }

  async run(source) {
    await this.call("run", source);
    return this.until("done");
  }
}
