import { defineConfig } from "@playwright/test";
import {
  launchOptions,
  lightLaunchOptions,
  phone,
  unpaintedLaunchOptions,
} from "./support/chromium.ts";
import { IS_REST_OF_TOUR } from "./support/pseudo.ts";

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
const WITH_SERVICE_WORKER = /(first-release|offline|translate|updates)\.spec/;

const WITH_SCREENSHOTS = /(contrast|rummy-modes|start)\.spec/;

const UNPAINTED = { launchOptions: unpaintedLaunchOptions };

export default defineConfig(common, {
  // One more than a small machine has cores, since each spends part of its time waiting.
  workers: 3,
  // Every tap would wait for an animation's end. The tests that motion could upset turn it on.
  use: { launchOptions: lightLaunchOptions, reducedMotion: "reduce" },
  projects: IS_REST_OF_TOUR
    ? [
        { name: "pseudo", testMatch: "pseudo.setup.ts" },
        { name: "rest", testMatch: "tour.spec.ts", dependencies: ["pseudo"] },
      ]
    : [
        { name: "painted", testMatch: WITH_SCREENSHOTS },
        { name: "cached", testMatch: WITH_SERVICE_WORKER, use: UNPAINTED },
        {
          name: "plain",
          testIgnore: [WITH_SERVICE_WORKER, WITH_SCREENSHOTS],
          use: { ...UNPAINTED, serviceWorkers: "block" },
        },
      ],
});
