import { defineConfig } from "@playwright/test";
import {
  launchOptions,
  lightLaunchOptions,
  phone,
  unpaintedLaunchOptions,
} from "./support/chromium.ts";

/** The whole browser, as a player has it. The soak and the pictures use this. */
export const common = defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { ...phone, launchOptions, actionTimeout: 15_000 },
});

/** Elsewhere, a test that needs the service worker asks with `test.use({ serviceWorkers: "allow" })`. */
const WITH_SERVICE_WORKER = /(faults-http|first-release|install|offline|translate|updates)\.spec/;

const WITH_SCREENSHOTS = /(contrast|rummy-modes|start)\.spec/;

const WITH_PSEUDO_LANGUAGE = /(languages|tour)\.spec/;

export default defineConfig(common, {
  // One more than a small machine has cores, since each spends part of its time waiting.
  workers: 3,
  // Every tap would wait for an animation's end. The tests that motion could upset turn it on.
  use: { launchOptions: lightLaunchOptions, reducedMotion: "reduce" },
  projects: [
    { name: "cached", testMatch: [WITH_SERVICE_WORKER, WITH_SCREENSHOTS] },
    {
      name: "plain",
      testIgnore: [WITH_SERVICE_WORKER, WITH_SCREENSHOTS, WITH_PSEUDO_LANGUAGE],
      use: { serviceWorkers: "block", launchOptions: unpaintedLaunchOptions },
    },
    { name: "pseudo", testMatch: "pseudo.setup.ts" },
    { name: "worded", testMatch: WITH_PSEUDO_LANGUAGE, dependencies: ["pseudo"] },
  ],
});
