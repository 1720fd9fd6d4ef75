import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // No test measures time, so these only bound a hang.
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    // offline.spec.js allows them. Elsewhere they would hide requests from the tests.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    },
  },
  projects: [
    { name: "tests", testMatch: "*.spec.js" },
    { name: "engines", testMatch: "engines.js", timeout: 180_000 },
    { name: "bench", testMatch: "bench.js", timeout: 240_000 },
    { name: "bench-play", testMatch: "bench-play.js", timeout: 180_000 },
    { name: "bench-python", testMatch: "bench-python.js", timeout: 180_000 },
    { name: "record", testMatch: "record.js", timeout: 120_000 },
  ],
});
