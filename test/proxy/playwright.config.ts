import { defineConfig } from "@playwright/test";
import { common } from "../e2e/playwright.config.ts";
import { lightLaunchOptions } from "../e2e/support/chromium.ts";

// Apart from `npm test`, because it needs nginx and openssl.
export default defineConfig(common, {
  workers: 1,
  use: {
    launchOptions: lightLaunchOptions,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    // The certificate is made for the test.
    ignoreHTTPSErrors: true,
  },
});
