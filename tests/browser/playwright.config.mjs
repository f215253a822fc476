import { defineConfig } from "@playwright/test";
import { chromiumOptions, findHeadlessShell } from "../../scripts/lib/browser.mjs";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // One more than the cores that CI has, since a test spends much of its time waiting.
  workers: 3,
  forbidOnly: true,
  use: {
    launchOptions: chromiumOptions(findHeadlessShell()),
    viewport: { width: 1280, height: 800 },
    // Every frame of an animation paints the whole board. Tests that need them use `ANIMATED`.
    reducedMotion: "reduce",
    actionTimeout: 15_000,
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
