import { Features } from "lightningcss";
import { defineConfig } from "vitest/config";
import { buildId } from "./src/build/build-id.ts";
import { catalogues } from "./src/build/catalogues.ts";
import { CHUNKS } from "./src/build/chunks.ts";
import { fileNames, stampOf } from "./src/build/file-names.ts";
import { boldWeightsOnly } from "./src/build/font.ts";
import { licences } from "./src/build/licences.ts";
import { compileEagerly, page } from "./src/build/page.ts";
import { readRoomsUrl } from "./src/build/rooms-url.ts";
import { SERVICE_WORKER_PACKAGES, serviceWorker } from "./src/build/service-worker.ts";
import { workerInApp } from "./src/build/worker.ts";

const roomsUrl = readRoomsUrl(process.env.ROOMS_URL);
const build = buildId(import.meta.dirname);
const stamp = stampOf(build, roomsUrl);

export default defineConfig({
  // Relative, so that one build works at a site's root and under any sub-path.
  base: "./",
  define: {
    BUILD_ID: JSON.stringify(build),
    ROOMS_URL: JSON.stringify(roomsUrl),
  },
  // `npm run dev` has the rooms of an `npm start` that runs beside it.
  server: { proxy: { "^/rooms(/|$)": { target: "http://127.0.0.1:4173", ws: true } } },
  // The oldest browsers, which index.html names and src/platform/supported.ts checks for.
  build: {
    target: ["safari16.4", "ios16.4", "chrome111", "firefox121"],
    modulePreload: {
      polyfill: false,
      // The worker runs the core too, and has no document to preload with.
      resolveDependencies: (_, files, { hostId }) => (hostId.includes("/core-") ? [] : files),
    },
    rolldownOptions: {
      output: {
        ...fileNames(stamp),
        codeSplitting: { groups: CHUNKS },
      },
    },
  },
  // No style uses light-dark(), so none needs the variables that would stand in for it.
  css: { lightningcss: { exclude: Features.LightDark } },
  plugins: [
    licences(SERVICE_WORKER_PACKAGES),
    catalogues(stamp),
    workerInApp,
    boldWeightsOnly,
    page(roomsUrl),
    compileEagerly,
    serviceWorker(),
  ],
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: "test/setup.ts",
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: 2,
  },
});
