import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    },
  },
  projects: [
    { name: "tests", testMatch: "*.spec.js" },
    { name: "bench", testMatch: "bench.js", timeout: 120_000 },
    { name: "screenshot", testMatch: "screenshot.js" },
  ],
});
