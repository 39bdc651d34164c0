import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { CACHED_PAGE, onePage } from "./src/build/one-page.ts";

const FELT = "#12312b";
const ICON = { src: "icons/icon-192.png", sizes: "192x192", type: "image/png" };
const SCREENSHOTS = {
  set: "A table of Set cards",
  rummy: "A Dice Rummy hand",
  home: "Both games on Home",
};

export default defineConfig({
  // Relative, so that one build works at a site's root and under any sub-path.
  base: "./",
  // Beside the page, so that the inlined entry finds its chunks where the others do.
  build: { assetsDir: "", modulePreload: false, target: "es2022" },
  plugins: [
    onePage({
      screens: {
        "#/set/": "ui/set/screen.tsx",
        "#/rummy": "ui/rummy/screen.tsx",
        "": "ui/later.ts",
      },
      returning: "storage/readers.ts",
    }),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*.{js,css,html,svg,png}"],
        globIgnores: ["index.html"],
        // Only scripts are named by their content. Without this, an update would keep the old page.
        dontCacheBustURLsMatching: /\.js$/,
        navigateFallback: CACHED_PAGE,
        // Without it a first visit stays uncontrolled, and could not go on offline.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: "Sets & Runs",
        short_name: "Sets & Runs",
        description: "Set and Dice Rummy: two card games that play offline and keep your place.",
        lang: "en",
        categories: ["games"],
        // No `id`: a relative one resolves to the origin's root, while the default is start_url.
        start_url: "./",
        scope: "./",
        display: "standalone",
        orientation: "any",
        theme_color: FELT,
        background_color: FELT,
        shortcuts: [
          { name: "Set", url: "./#/set/classic", icons: [ICON] },
          { name: "Dice Rummy", url: "./#/rummy", icons: [ICON] },
        ],
        screenshots: Object.entries(SCREENSHOTS).map(([name, label]) => ({
          src: `screenshots/${name}.webp`,
          sizes: "780x1688",
          type: "image/webp",
          form_factor: "narrow",
          label,
        })),
        icons: [
          { src: "icons/icon.svg", sizes: "any", type: "image/svg+xml" },
          ICON,
          { src: "icons/icon-512.png", sizes: "512x512", type: "image/png" },
          {
            src: "icons/maskable-512.png",
            sizes: "512x512",
            type: "image/png",
            purpose: "maskable",
          },
        ],
      },
    }),
  ],
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000 },
});
