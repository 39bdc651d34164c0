// Puts each English message into the code that asks for it, and makes two modules of each translation:
// the words of the first screens, and the later ones. src/locales/catalogue.d.ts describes them.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as plurals from "make-plural/plurals";
import { normalizePath, type Plugin } from "vite";
import type { Message } from "../locales/message.ts";
import { compile } from "./compile.ts";
import { conventionsOf } from "./conventions.ts";
import { idsOf, readSource, type Source, type Span } from "./mentions.ts";

const SRC = fileURLToPath(new URL("..", import.meta.url));
/** LOCALES points the build at other catalogues, such as the tests' pseudo-language. */
const LOCALES = process.env.LOCALES ?? join(SRC, "locales");

/** Home and the two solo tables, with all that they import at once. */
const FIRST_SCREENS = ["main.tsx", "ui/set-game/screen.tsx", "ui/rummy-game/screen.tsx"];

const fileOf = (tag: string): string => join(LOCALES, `${tag}.json`);

export function languageTags(): string[] {
  return readdirSync(LOCALES).flatMap((file) => /^([a-z]{2,3})\.json$/.exec(file)?.[1] ?? []);
}

export function readCatalogue(tag: string): Record<string, string> {
  return JSON.parse(readFileSync(fileOf(tag), "utf8"));
}

function compiled(tag: string): Map<string, Message> {
  const entries = Object.entries(readCatalogue(tag)).map(([id, source]): [string, Message] => {
    try {
      return [id, compile(source)];
    } catch (error) {
      throw new Error(`${id} in ${tag}.json does not compile: ${error}`);
    }
  });
  return new Map(entries);
}

/** The English messages, and which code asks for each. */
class Words {
  private readonly english = compiled("en");
  private readonly ids = [...this.english.keys()];
  private readonly sources = new Map<string, Source>();
  /** The ids of the first screens. Undefined if translations are not split. */
  private readonly first: Set<string> | undefined;

  constructor(isSplit: boolean) {
    if (isSplit) this.first = this.idsFrom(FIRST_SCREENS.map((file) => join(SRC, file)));
  }

  /** A translation's first or later messages, each at its number, with holes for the others. */
  part(tag: string, isLater: boolean): string {
    const translated = compiled(tag);
    const messages = this.ids.map((id) =>
      this.isLater(id) === isLater ? JSON.stringify(translated.get(id)) : "",
    );
    return `[${messages}]`;
  }

  /** Each id becomes its number and its English, and a later screen's import waits for its words. */
  rewrite(file: string, code: string): string {
    const { mentions, lazyImports } = readSource(file, code, this.ids);
    const built = (id: string) => JSON.stringify([this.ids.indexOf(id), this.english.get(id)]);
    const edits = mentions.flatMap((mention): (Span & { text: string })[] => {
      if ("id" in mention) return [{ ...mention, text: built(mention.id) }];
      const { start, end, gap, family } = mention;
      const members = Object.entries(family).map(([key, id]) => `"${key}":${built(id)}`);
      return [
        { start, end: gap.start, text: `{${members}}[` },
        { start: gap.end, end, text: "]" },
      ];
    });
    const waiting = lazyImports.filter(({ path }) => this.isLaterScreen(join(dirname(file), path)));
    for (const { start, end } of waiting)
      edits.push({ start, end, text: `withLaterWords(${code.slice(start, end)})` });
    const edited = edits
      .sort((a, b) => b.start - a.start)
      .reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), code);
    const index = JSON.stringify(normalizePath(join(SRC, "locales/index.ts")));
    return waiting.length > 0 ? `${edited}\nimport { withLaterWords } from ${index};` : edited;
  }

  private isLater(id: string): boolean {
    return this.first !== undefined && !this.first.has(id);
  }

  private isLaterScreen(file: string): boolean {
    return this.first !== undefined && [...this.idsFrom([file])].some((id) => this.isLater(id));
  }

  /** What these files ask for, with all that they import at once. */
  private idsFrom(roots: string[]): Set<string> {
    const files = new Set(roots);
    const ids = new Set<string>();
    for (const file of files) {
      const source =
        this.sources.get(file) ?? readSource(file, readFileSync(file, "utf8"), this.ids);
      this.sources.set(file, source);
      for (const id of source.mentions.flatMap(idsOf)) ids.add(id);
      for (const path of source.imports) files.add(resolve(dirname(file), path));
    }
    return ids;
  }
}

function indexModule(): string {
  const loaders = languageTags()
    .filter((tag) => tag !== "en")
    .map(
      (tag) => `${tag}: {
        first: () => import("catalogue:${tag}"),
        later: () => import("catalogue:${tag}-later"),
      }`,
    );
  return `export const ENGLISH_CONVENTIONS = ${JSON.stringify(conventionsOf("en"))};
    export const TRANSLATIONS = { ${loaders} };`;
}

function firstModule(tag: string, messages: string): string {
  // The rule is copied, since one import would put every language's in one shared chunk.
  const [, plural] = Object.entries(plurals).find(([language]) => language === tag) ?? [];
  if (!plural) throw new Error(`make-plural has no rule for ${tag}.json`);
  const conventions = JSON.stringify(conventionsOf(tag));
  return `export default { plural: ${plural}, conventions: ${conventions}, messages: ${messages} };`;
}

export function catalogues(): Plugin {
  let isSplit = false;
  let known: Words | undefined;
  const words = (): Words => {
    known ??= new Words(isSplit);
    return known;
  };
  return {
    name: "catalogues",
    enforce: "pre",
    configResolved({ command }) {
      // On the development server, an edit may move a message to the first screens at any time.
      isSplit = command === "build";
    },
    watchChange() {
      known = undefined;
    },
    resolveId: (id) => (id.startsWith("catalogue:") ? `\0${id.replace(":", "/")}` : undefined),
    load(id) {
      const [, name] = id.split("\0catalogue/");
      if (!name) return undefined;
      if (name === "index") return indexModule();
      const tag = name.replace("-later", "");
      for (const each of ["en", tag]) this.addWatchFile(fileOf(each));
      const messages = words().part(tag, name !== tag);
      return name === tag ? firstModule(tag, messages) : `export default ${messages};`;
    },
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ }, code: /\b(t|import)\(/ },
      handler(code, file) {
        this.addWatchFile(fileOf("en"));
        // No line is added above another, so the source map still holds.
        return { code: words().rewrite(file, code), map: null };
      },
    },
  };
}
