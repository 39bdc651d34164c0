import { defineConfig } from "vitest/config";

// Apart from the unit tests, because it builds, packs and installs.
export default defineConfig({
  test: { include: ["test/package/*.spec.ts"], testTimeout: 60_000, hookTimeout: 300_000 },
});
