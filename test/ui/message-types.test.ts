import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { languageTags, readCatalogue } from "../../src/build/catalogues.ts";
import { messageTypes } from "../../src/build/message-types.ts";
import spare from "../../src/locales/spare-values.json";

const TSC = "node_modules/typescript/bin/tsc";

it("the types of the messages' values are up to date (if not: npm run words)", async () => {
  const types = messageTypes(languageTags().map(readCatalogue), spare);
  await expect(types).toMatchFileSnapshot("../../src/locales/values.ts");
});

it("a value has the narrowest type that any language needs", () => {
  const types = messageTypes(
    [
      { plain: "Hi", won: "{who, select, you {You} other {{name}}} won {n}" },
      { plain: "Salut", won: "{who, select, you {Vous} other {{name}}} {n, plural, other {#}}" },
    ],
    { won: { level: "for the gender" } },
  );
  expect(types).toContain('{\n  "won": { level: Key; n: number; name: Shown; who: Key };\n}');
});

it("the compiler refuses a call that gives a message the wrong values", () => {
  const { stdout, status } = spawnSync(process.execPath, [TSC, "-p", "test/ui/wrong-calls"]);
  expect([`${stdout}`, status]).toEqual(["", 0]);
});
