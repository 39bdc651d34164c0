import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

/** Every letter and sign that the Latin font has. Loose accents would need tables to place them. */
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys()).replace(/\p{M}/gu, "");

/**
 * Leaves the font only the weights and features that the app uses, which takes two fifths off it. It
 * is cut as it is loaded, so that its name is the hash of what is left.
 */
export const boldWeightsOnly: Plugin = {
  name: "bold-weights-only",
  apply: "build",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith(".woff2")) return;
    const source = await subsetFont(await readFile(id), CHARACTERS, {
      targetFormat: "woff2",
      // Spread, since the package's types lack this option.
      ...{ keepFeatures: ["kern", "liga"] },
      variationAxes: { wght: { min: 700, max: 1000, default: 700 } },
    });
    const file = this.emitFile({ type: "asset", name: basename(id), source });
    return `export default import.meta.ROLLUP_FILE_URL_${file};`;
  },
};
