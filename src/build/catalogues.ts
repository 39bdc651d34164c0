// Puts each English message into the code that asks for it, and splits each translation into parts
// that are fetched with their screens. src/locales/catalogue.d.ts describes the modules that it makes.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as plurals from "make-plural/plurals";
import { normalizePath, type Plugin } from "vite";
import type { Message } from "../locales/message.ts";
import { compile, shorten } from "./compile.ts";
import { conventionsOf, firstWeekdays } from "./conventions.ts";
import { idsOf, readSource, type Source, type Span } from "./mentions.ts";

const SRC = fileURLToPath(new URL("..", import.meta.url));
/** LOCALES points the build at other catalogues, such as the tests' pseudo-language. */
const LOCALES = process.env.LOCALES ?? join(SRC, "locales");

/**
 * A message goes in the first of these parts whose screens ask for it, counting all that they import
 * at once, and otherwise in the part "later".
 */
const EARLY_PARTS = {
  first: [
    "main.tsx",
    "ui/shell/pages.tsx",
    "ui/page/storage-notices.tsx",
    "ui/set-game/status.tsx",
    "ui/set-game/pace.tsx",
    "ui/set-game/shelved.tsx",
  ],
  rummy: ["ui/rummy-game/screen.tsx"],
  room: ["ui/room/screen.tsx"],
};
const PARTS = [...Object.keys(EARLY_PARTS), "later"];

const fileOf = (tag: string): string => join(LOCALES, `${tag}.json`);

export function languageTags(): string[] {
  return readdirSync(LOCALES).flatMap((file) => /^([a-z]{2,3})\.json$/.exec(file)?.[1] ?? []);
}

function translations(): string[] {
  return languageTags().filter((tag) => tag !== "en");
}

export function readCatalogue(tag: string): Record<string, string> {
  return JSON.parse(readFileSync(fileOf(tag), "utf8"));
}

function compiled(tag: string): Map<string, Message> {
  const entries = Object.entries(readCatalogue(tag)).map(([id, source]): [string, Message] => {
    try {
      return [id, shorten(compile(source))];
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
  private readonly early: [part: string, ids: Set<string>][];

  /** Unless `isSplit`, every message is in the first part. */
  constructor(isSplit: boolean) {
    this.early = Object.entries(EARLY_PARTS).map(([part, files]) => [
      part,
      isSplit ? this.idsFrom(files.map((file) => join(SRC, file))) : new Set(this.ids),
    ]);
  }

  /** A part of a translation: each message at its number, with holes for the other parts'. */
  part(tag: string, part: string): string {
    const translated = compiled(tag);
    const messages = this.ids.map((id) =>
      this.partOf(id) === part ? JSON.stringify(translated.get(id)) : "",
    );
    return `[${messages}]`;
  }

  /** Each id becomes its number and its English, and a screen's import waits for its words. */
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
    for (const { start, end, path } of lazyImports) {
      const parts = JSON.stringify(this.partsFor(join(dirname(file), path)));
      if (parts !== "[]")
        edits.push({ start, end, text: `withWords(${parts}, ${code.slice(start, end)})` });
    }
    const edited = edits
      .sort((a, b) => b.start - a.start)
      .reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), code);
    const index = JSON.stringify(normalizePath(join(SRC, "locales/index.ts")));
    const isWaiting = edits.some(({ text }) => text.startsWith("withWords"));
    return isWaiting ? `${edited}\nimport { withWords } from ${index};` : edited;
  }

  private partOf(id: string): string {
    return this.early.find(([, ids]) => ids.has(id))?.[0] ?? "later";
  }

  /** The parts that a screen needs besides the first, without which nothing is drawn. */
  private partsFor(file: string): string[] {
    const parts = new Set(Array.from(this.idsFrom([file]), (id) => this.partOf(id)));
    return PARTS.slice(1).filter((part) => parts.has(part));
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

/** `url` has a star for the part's name. A list of all the parts would weigh on the first cards. */
function indexModule(url: string): string {
  const [before, after] = url.split("*").map((text) => JSON.stringify(text));
  return `export const ENGLISH_CONVENTIONS = ${JSON.stringify(conventionsOf("en"))};
    export const TRANSLATIONS = ${JSON.stringify(translations())};
    export const importPart = (name) => import(/* @vite-ignore */ ${before} + name + ${after});`;
}

function weekModule(): string {
  return `export const FIRST_WEEKDAYS = ${JSON.stringify(firstWeekdays(languageTags()))};`;
}

function grammarOf(tag: string): string {
  // The rule is copied, since one import would put every language's in one shared chunk.
  const [, plural] = Object.entries(plurals).find(([language]) => language === tag) ?? [];
  if (!plural) throw new Error(`make-plural has no rule for ${tag}.json`);
  return `{ plural: ${plural}, conventions: ${JSON.stringify(conventionsOf(tag))} }`;
}

function partModule(words: Words, tag: string, part: string): string {
  const messages = `export const messages = ${words.part(tag, part)};`;
  return part === "first" ? `${messages} export const grammar = ${grammarOf(tag)};` : messages;
}

/** `stamp` is in the names of the built files. Only a build needs it. */
export function catalogues(stamp = ""): Plugin {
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
      // On the development server, an edit may move a message to another part at any time.
      isSplit = command === "build";
    },
    buildStart() {
      if (!isSplit) return;
      for (const name of translations().flatMap((tag) => PARTS.map((part) => `${tag}-${part}`)))
        this.emitFile({
          type: "chunk",
          id: `catalogue:${name}`,
          name,
          preserveSignature: "strict",
        });
    },
    watchChange() {
      known = undefined;
    },
    resolveId: (id) => (id.startsWith("catalogue:") ? `\0${id.replace(":", "/")}` : undefined),
    load(id) {
      const [, name] = id.split("\0catalogue/");
      if (!name) return undefined;
      if (name === "index") return indexModule(isSplit ? `./*-${stamp}.js` : "/@id/catalogue:*");
      if (name === "week") return weekModule();
      const [tag = "", part = ""] = name.split("-");
      for (const each of ["en", tag]) this.addWatchFile(fileOf(each));
      return partModule(words(), tag, part);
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
