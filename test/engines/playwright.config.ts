import { defineConfig } from "@playwright/test";

// Playwright only hosts these tests: it can't drive a system's own WebKit or Firefox.
export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../test-results/engines",
  workers: 1,
  forbidOnly: !!process.env.CI,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [{ name: "webkit" }, { name: "firefox" }],
});
