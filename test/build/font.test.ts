import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";
import { boldWeightsOnly } from "../../src/build/font.ts";

async function builtFont(plugins) {
  const input = fileURLToPath(new URL("../../src/ui/kit/font.ts", import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    plugins,
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: "strict" } },
  });
  return output.find(({ fileName }) => fileName.endsWith(".woff2"));
}

test("the cut font is named by its own content, so no cache takes the whole one for it", async () => {
  const [cut, whole] = await Promise.all([builtFont([boldWeightsOnly]), builtFont([])]);
  expect(cut.source.length).toBeLessThan(0.8 * whole.source.length);
  expect(cut.fileName).not.toBe(whole.fileName);
});
