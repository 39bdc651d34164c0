import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import messages from "../../src/locales/en.json";
import { t } from "../../src/locales/index.ts";

const SRC = new URL("../../src/", import.meta.url);
const TSC = fileURLToPath(new URL("../../node_modules/typescript/bin/tsc", import.meta.url));
const sourcesOf = (pattern) =>
  readdirSync(SRC, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => [file, readFileSync(new URL(file, SRC), "utf8")]);

/**
 * The ids that the app can give to `t`, as the compiler sees them: a template such as `medal.${name}`
 * stands for the members of its union. In a copy where `t` takes no id, each call's error lists its own.
 */
function idsAskedFor(moreCode) {
  const copy = fileURLToPath(new URL("../../test-results/used-messages", import.meta.url));
  const write = (file, text) => writeFileSync(join(copy, file), text);
  rmSync(copy, { recursive: true, force: true });
  cpSync(SRC, copy, { recursive: true });
  renameSync(join(copy, "locales/index.ts"), join(copy, "locales/real.ts"));
  write(
    "locales/index.ts",
    `export * from "./real.ts"; export declare function t(id: "", values?: unknown): string;`,
  );
  write("more.ts", `import { t } from "./locales/index.ts"; ${moreCode}`);
  const include = ["main.tsx", "more.ts", "**/*.d.ts"];
  write("tsconfig.json", JSON.stringify({ extends: "../../tsconfig.json", include }));
  const flags = ["--noErrorTruncation", "--pretty", "false"];
  const { stdout } = spawnSync(process.execPath, [TSC, "-p", copy, ...flags], { encoding: "utf8" });
  const unions = stdout.match(/(?<=Argument of type ').*(?=' is not assignable to .* '""')/g);
  return new Set(unions.flatMap((union) => union.split(" | ")).map((id) => JSON.parse(id)));
}

it("every message is used", () => {
  // Tin shows that a message is found out though it fits a template that is in use.
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is code for the compiler
  const asked = idsAskedFor('(name: "iron" | "lead") => t(`medal.${name}`);');
  const ids = [...Object.keys(messages), "medal.iron", "medal.lead", "medal.tin"];
  expect(ids.filter((id) => !asked.has(id))).toEqual(["medal.tin"]);
});

it("a player's text stays text", () => {
  const name = String.raw`{n} # <b> \u0041 ''`;
  expect(t("race.against", { name, named: true })).toBe(`Race against ${name}`);
});

it("styles name no physical side or size, so that they can be mirrored", () => {
  const physical =
    /^\s*((min-|max-)?(width|height)|((margin|padding|border)-)?(left|right|top|bottom)):|text-align: (left|right)/m;
  expect(
    sourcesOf(/\.css$/)
      .filter(([, css]) => physical.test(css))
      .map(([file]) => file),
  ).toEqual([]);
});
