import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: [
    "browser/*.spec.mjs",
    "program/*.spec.mjs",
    "starters/*.spec.mjs",
    "engines/*.spec.mjs",
  ],
  outputDir: "../build/test-results",
  reporter: [["dot"], ["json", { outputFile: "../build/playwright.json" }]],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  use: {
    viewport: { width: 1366, height: 680 },
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
