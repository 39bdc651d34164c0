import { defineConfig } from "@playwright/test";
import { launchOptions, phone } from "./support/chromium.ts";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { ...phone, launchOptions, actionTimeout: 15_000 },
});
