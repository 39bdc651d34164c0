import config from "../e2e/playwright.config.ts";

export default { ...config, workers: 1 };
