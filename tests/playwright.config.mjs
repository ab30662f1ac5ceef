import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchWith } from "./launch.mjs";

export default defineConfig({
  testMatch: [
    "browser/*.spec.mjs",
    "program/*.spec.mjs",
    "starters/*.spec.mjs",
    "engines/*.spec.mjs",
  ],
  outputDir: "../build/test-results",
  reporter: [["dot"], ["json", { outputFile: "../build/playwright.json" }], ["./spec-times.mjs"]],
  fullyParallel: true,
  forbidOnly: true,
  // One more than the cores, because a test often waits for a frame.
  workers: Math.min(Number(process.env.JOBS) || availableParallelism() + 1, 8),
  timeout: 120_000,
  use: {
    // A control that is not there fails the test by name, and long before the test's own time is up.
    actionTimeout: 45_000,
    viewport: { width: 1366, height: 680 },
    launchOptions: launchWith(),
  },
});
