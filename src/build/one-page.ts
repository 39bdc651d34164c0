/// <reference types="node" />
import { createHash } from "node:crypto";
import type { Plugin, Rolldown } from "vite";

type Bundle = Rolldown.OutputBundle;
type Chunk = Rolldown.OutputChunk;

/** Where the inlined entry leaves its exports, since a script in a page can't be imported. */
const SHARED = "__shared";
const VITE_PRELOAD_HELPER = "\0vite/preload-helper.js";

/** The page that the service worker serves. Its entry is a file, which browsers keep compiled. */
export const CACHED_PAGE = "cached.html";

interface Shell {
  html: string;
  preload: string;
  style: string;
}

interface Preloads {
  /** The module that each start of an address draws with. The first that matches counts. */
  screens: Record<string, string>;
  /** A module that only a returning visitor needs before the first screen. */
  returning: string;
}

/**
 * Saves the first cards a round trip. The entry's script and style go into the page, and the chunk
 * for the address is requested from the page's first bytes. The policy allows both by their hashes.
 */
export function onePage(preloads: Preloads): Plugin {
  return {
    name: "one-page",
    apply: "build",
    // Chunks carry their own style and the page preloads them, so Vite's helper has nothing to do.
    load: {
      order: "pre",
      handler: (id) =>
        id === VITE_PRELOAD_HELPER ? "export const __vitePreload = (load) => load();" : null,
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        const entry = chunks.find((chunk) => chunk.isEntry);
        const page = bundle["index.html"];
        if (!entry || page?.type !== "asset") throw new Error("The build has no page or no entry");

        for (const chunk of chunks) {
          if (chunk !== entry)
            chunk.code = adopting(takeStyle(chunk, bundle)) + importShared(chunk, entry);
        }
        const filesOf = (module: string): string[] => chunkFiles(module, chunks, entry);
        const shell = {
          html: String(page.source),
          preload: preloadScript(preloads.screens, filesOf),
          style: takeStyle(entry, bundle),
        };
        entry.code = exportShared(entry);
        page.source = pageOf(shell, `<script type="module">${entry.code}</script>`, entry.code);

        const links = filesOf(preloads.returning).map(
          (file) => `<link rel="modulepreload" href="${file}">`,
        );
        const source = pageOf(
          shell,
          `<script type="module" src="${entry.fileName}"></script>${links.join("")}`,
        );
        this.emitFile({ type: "asset", fileName: CACHED_PAGE, source });
      },
    },
  };
}

function pageOf({ html, preload, style }: Shell, entryTags: string, inlined?: string): string {
  if (/<\/script|<!--/i.test(inlined ?? "")) throw new Error("The entry would end its own element");
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${(inlined ? [preload, inlined] : [preload]).map(hashOf).join(" ")}`,
    `style-src 'self' ${hashOf(style)}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${preload}</script><style>${style}</style>`;
  return html
    .replace(/<script type="module".*?<\/script>|<link rel="stylesheet".*?>/g, "")
    .replace(/\n\s*/g, " ")
    .replace("<title>", () => `${head}<title>`)
    .replace("</body>", () => `${entryTags}</body>`);
}

function hashOf(code: string): string {
  return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
}

/** The chunk that holds a module, and the chunks that it imports. */
function chunkFiles(module: string, chunks: Chunk[], entry: Chunk): string[] {
  const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
  if (!chunk) throw new Error(`No chunk holds ${module}`);
  return [chunk.fileName, ...chunk.imports.filter((file) => file !== entry.fileName)];
}

function preloadScript(
  screens: Preloads["screens"],
  filesOf: (module: string) => string[],
): string {
  const table = Object.entries(screens).map(([start, module]) => [start, filesOf(module)]);
  const files = `${JSON.stringify(table)}.find(([start])=>location.hash.startsWith(start))[1]`;
  const link = `Object.assign(document.createElement("link"),{rel:"modulepreload",href})`;
  return `for(const href of ${files})document.head.append(${link})`;
}

/** Takes a chunk's style sheets out of the bundle. */
function takeStyle(chunk: Chunk, bundle: Bundle): string {
  const sheets = [...(chunk.viteMetadata?.importedCss ?? [])].map((name) => {
    const file = bundle[name];
    delete bundle[name];
    return file?.type === "asset" ? String(file.source).trim() : "";
  });
  return sheets.join("");
}

function adopting(style: string): string {
  if (!style) return "";
  return `{const sheet=new CSSStyleSheet;sheet.replaceSync(${JSON.stringify(style)});document.adoptedStyleSheets.push(sheet)}`;
}

/** `export{a as b}` becomes `__shared={b:a}`. */
function exportShared({ code }: Chunk): string {
  return replaceOnce(
    code,
    /export\{([^}]*)\};?\s*$/,
    (names) => `globalThis.${SHARED}={${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}}`,
  );
}

/** `import{b as c}from"./entry.js"` becomes `const{b:c}=__shared`. */
function importShared({ code, imports }: Chunk, entry: Chunk): string {
  if (!imports.includes(entry.fileName)) return code;
  const statement = new RegExp(`import\\{([^}]*)\\}from"\\./${entry.fileName}"`);
  return replaceOnce(
    code,
    statement,
    (names) => `const{${names.replaceAll(" as ", ":")}}=${SHARED}`,
  );
}

function replaceOnce(code: string, pattern: RegExp, rewrite: (names: string) => string): string {
  if (!pattern.test(code)) throw new Error(`The bundler's output no longer matches ${pattern}`);
  return code.replace(pattern, (_, names: string) => rewrite(names));
}
