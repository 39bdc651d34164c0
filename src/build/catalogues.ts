// Turns src/locales/TAG.json into the modules that src/locales/catalogue.d.ts describes.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import type { Message } from "../locales/message.ts";
import { compile } from "./compile.ts";

/** LOCALES points the build at other catalogues, such as the tests' pseudo-language. */
const LOCALES = process.env.LOCALES ?? fileURLToPath(new URL("../locales", import.meta.url));

const fileOf = (tag: string): string => join(LOCALES, `${tag}.json`);

export function languageTags(): string[] {
  return readdirSync(LOCALES).flatMap((file) => /^([a-z]{2,3})\.json$/.exec(file)?.[1] ?? []);
}

export function readCatalogue(tag: string): Record<string, string> {
  return JSON.parse(readFileSync(fileOf(tag), "utf8"));
}

function compiled(tag: string): [id: string, message: Message][] {
  return Object.entries(readCatalogue(tag)).map(([id, source]) => {
    try {
      return [id, compile(source)];
    } catch (error) {
      throw new Error(`${id} in ${tag}.json does not compile: ${error}`);
    }
  });
}

function sourceOf(name: string): string {
  const english = compiled("en");
  if (name === "index") {
    const loaders = languageTags()
      .filter((tag) => tag !== "en")
      .map((tag) => `${tag}: () => import("catalogue:${tag}")`);
    return `export const ENGLISH = ${JSON.stringify(Object.fromEntries(english))};
      export const TRANSLATIONS = { ${loaders} };`;
  }
  const translated = new Map(compiled(name));
  const messages = english.map(([id, message]) => translated.get(id) ?? message);
  return `export default ${JSON.stringify(messages)};`;
}

export function catalogues(): Plugin {
  return {
    name: "catalogues",
    resolveId: (id) => (id.startsWith("catalogue:") ? `\0${id.replace(":", "/")}` : undefined),
    load(id) {
      const [, name] = id.split("\0catalogue/");
      if (!name) return undefined;
      for (const tag of languageTags()) this.addWatchFile(fileOf(tag));
      return sourceOf(name);
    },
  };
}
