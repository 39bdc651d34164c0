import { common } from "../e2e/playwright.config.ts";

export default { ...common, workers: 1 };
