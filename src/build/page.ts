// Fills index.html, so that a newcomer's Home is painted after one request, and cards after two.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { transform } from "lightningcss";
import { build, type Plugin, type Rolldown, runnerImport } from "vite";
import { catalogues, languageTags } from "./catalogues.ts";
import { roomsDirectives } from "./rooms-url.ts";

const source = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

const isStyle = (file: string): boolean => file.endsWith(".css");

const INDENTS_AND_COMMENTS = /^\s*(\/\/.*\s*)?/gm;

const EAGER = "//# allFunctionsCalledOnLoad";
const EAGER_MODULES = ["/flow/flow.ts", "/main.tsx", "/home/home.tsx"];

/** Has Chrome compile the whole of the entry and of Home on another thread, while they download. */
export const compileEagerly: Plugin = {
  name: "compile-eagerly",
  generateBundle: {
    // The hint must be the first line, and Vite puts one there late.
    order: "post",
    handler(_, bundle) {
      for (const module of EAGER_MODULES) {
        const chunk = chunkOf(bundle, module);
        chunk.code = `${EAGER}\n${chunk.code}`;
      }
    },
  },
};

export function page(roomsUrl: string): Plugin {
  let entryStyle = "";
  return {
    name: "page",
    // The development server injects styles, which the policy forbids.
    apply: "build",
    generateBundle: {
      // Before Vite links the entry's style sheet from the page, and from the chunks that import it.
      order: "pre",
      handler(_, bundle) {
        const sheets = chunkOf(bundle, "/main.tsx").viteMetadata?.importedCss ?? new Set();
        entryStyle = textOf(bundle, [...sheets]);
        for (const sheet of sheets) delete bundle[sheet];
        sheets.clear();
      },
    },
    async transformIndexHtml(html, { bundle = {} }) {
      const translation = `${languageTags().find((tag) => tag !== "en")}-first`;
      const files = {
        home: filesFor(bundle, "/home/home.tsx"),
        rummy: filesFor(bundle, "/rummy-game/screen.tsx"),
        socket: chunkOf(bundle, "/early-socket.ts").fileName,
        room: filesFor(bundle, "/room/route.tsx"),
        // The largest is the last, and must not be the one that waits for a connection.
        lobby: filesFor(bundle, "/room/screen.tsx").reverse(),
        languages: languageTags(),
        words: chunkOf(bundle, `catalogue/${translation}`).fileName.replace(translation, "*"),
      };
      const homeStyle = textOf(bundle, files.home.filter(isStyle));
      const [home, script] = await Promise.all([renderHome(), buildEarlyScript(files)]);
      const filled = html
        .replace(INDENTS_AND_COMMENTS, "")
        .replace("</head>", () => `<script>${script}</script><style>${entryStyle}</style></head>`)
        .replace("</body>", () => `<template>${styled(home, homeStyle)}</template></body>`);
      const guarded = filled.replace("<title>", `${policyFor(filled, roomsUrl)}<title>`);
      // Cloudflare's Rocket Loader would put the scripts behind one of its own, which is not kept offline.
      return guarded.replace(/<script(.*?<\/script>)/gs, '<script data-cfasync="false"$1');
    },
  };
}

function chunkOf(bundle: Rolldown.OutputBundle, module: string): Rolldown.OutputChunk {
  for (const file of Object.values(bundle))
    if (file.type === "chunk" && file.moduleIds.some((id) => id.endsWith(module))) return file;
  throw new Error(`No chunk holds ${module}`);
}

/** The scripts and style sheets that a module needs besides the entry, in the order of their use. */
function filesFor(bundle: Rolldown.OutputBundle, module: string): string[] {
  const { fileName, imports } = chunkOf(bundle, "/main.tsx");
  const entry = [fileName, ...imports];
  function walk(file: Rolldown.OutputBundle[string] | undefined): string[] {
    if (file?.type !== "chunk" || entry.includes(file.fileName)) return [];
    const imported = file.imports.flatMap((name) => walk(bundle[name]));
    return [...imported, file.fileName, ...(file.viteMetadata?.importedCss ?? [])];
  }
  return [...new Set(walk(chunkOf(bundle, module)))];
}

function textOf(bundle: Rolldown.OutputBundle, names: string[]): string {
  return names
    .map((name) => (bundle[name] as Rolldown.OutputAsset).source)
    .join("")
    .replaceAll("/*$vite$:1*/", "");
}

/** The page's Home never changes, so it needs no rule for a class that it lacks. */
function styled(html: string, css: string): string {
  const used = new Set(html.match(/(?<=class=")[^"]*/g)?.flatMap((names) => names.split(" ")));
  const unusedSymbols = css.match(/(?<=\.)[a-z][\w-]*/g)?.filter((name) => !used.has(name));
  const { code } = transform({ filename: "", code: Buffer.from(css), minify: true, unusedSymbols });
  return `<style>${code}</style>${html}`;
}

async function renderHome(): Promise<string> {
  const noBrowser: Plugin = {
    name: "no-browser",
    enforce: "pre",
    resolveId: (id) => (/\/platform\/|\.css$/.test(id) ? source("build/no-browser.ts") : undefined),
  };
  const { module } = await runnerImport<{ renderHome(): string }>(
    source("ui/shell/prerender.tsx"),
    {
      plugins: [noBrowser, catalogues()],
    },
  );
  return module.renderHome().replaceAll(' style="', ' data-style="');
}

async function buildEarlyScript(files: object): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: "warn",
    define: { FILES: JSON.stringify(files) },
    build: {
      write: false,
      rolldownOptions: { input: source("ui/shell/early.ts"), output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** Allows the app's own files and rooms, and exactly the scripts and styles that are in the page. */
function policyFor(html: string, roomsUrl: string): string {
  const allowed = (tag: string): string =>
    Array.from(
      // A browser hashes the text with its line ends as they are after parsing.
      html.replaceAll("\r\n", "\n").matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs")),
      ([, text = ""]) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`,
    ).join(" ");
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${allowed("script")}`,
    `style-src 'self' ${allowed("style")}`,
    ...roomsDirectives(roomsUrl),
    "object-src 'none'; base-uri 'none'; form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`;
}
