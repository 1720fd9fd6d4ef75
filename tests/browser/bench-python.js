// Measures how soon Python starts, and what tracing costs. It reports; it does not pass or fail on speed.
import { TEXTBOOK, expect, test } from "./clew.js";
import { Python, STARTER } from "./python.js";

const ROUNDS = 5;
const report = (name, value) => console.log(`${name.padEnd(34)}${value}`);
const median = (values) => values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];

/** The tracer does not instrument what `exec` runs, so this prints the starter's own time, in milliseconds. */
const UNTRACED = `
import time
names = {}
exec(${JSON.stringify(`${STARTER}
def measure(clock):
    board = [[int(clue) for clue in "${TEXTBOOK.replaceAll(".", "0")}"[start : start + 9]] for start in range(0, 81, 9)]
    start = clock()
    assert solve(board)
    return clock() - start`)}, names)
print(names["measure"](time.perf_counter) * 1000)`;

test.use({ serviceWorkers: "allow" });

test("Python's start and the tracer's cost", async ({ clew, page }) => {
  await clew.open();
  let python = await Python.start(page);
  await python.until("ready");

  const starts = [];
  for (let round = 0; round < ROUNDS; round++) {
    await clew.reload();
    python = await Python.start(page);
    starts.push((await python.until("ready")).timeOf("ready") - python.startTime);
  }

  await python.run(STARTER);
  const delays = [];
  const traced = [];
  const untraced = [];
  for (let round = 0; round < ROUNDS; round++) {
    const called = await python.call("run", STARTER);
    const { timeOf, ending } = await python.until("done");
    expect(ending).toBe("finished");
    delays.push(timeOf("running") - called);
    traced.push(timeOf("done") - timeOf("running"));
    untraced.push(Number((await python.run(UNTRACED)).texts));
  }

  report("Ready, once cached", `${median(starts).toFixed(0)} ms`);
  report("Delay before a second run", `${median(delays).toFixed(0)} ms`);
  report("The starter, untraced", `${median(untraced).toFixed(0)} ms`);
  report("The starter, traced", `${median(traced).toFixed(0)} ms (ratio ${(median(traced) / median(untraced)).toFixed(2)})`);
});
