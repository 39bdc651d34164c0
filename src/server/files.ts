// Serves the built app. A file is compressed when it is first asked for, and again if it changes.
import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

/** No part begins with a dot, so no path leaves the folder. */
const SAFE_PATH = /^(\/[\w-][\w.-]*)+$/;

const TEXT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
};
const PACKED_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** From the best. Brotli's highest qualities would keep the first visitor waiting. */
const ENCODERS = {
  br: (content: Buffer): Promise<Buffer> =>
    promisify(brotliCompress)(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (content: Buffer): Promise<Buffer> => promisify(gzip)(content, { level: 9 }),
};
type Encoding = keyof typeof ENCODERS;

interface KeptFile {
  /** Tells whether the file on disk is still this one. */
  stamp: string;
  content: Buffer;
  etag: string;
  encoded: Partial<Record<Encoding, Promise<Buffer>>>;
}

export class Files {
  private readonly kept = new Map<string, KeptFile>();

  constructor(private readonly folder: string) {}

  async answer(
    path: string,
    { headers }: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const name = path === "/" ? "/index.html" : path;
    const file = SAFE_PATH.test(name) ? await this.find(name) : undefined;
    if (!file) return void response.writeHead(404, { "Cache-Control": "no-store" }).end();

    // The files in assets/ are named by their content.
    const isForGood = name.startsWith("/assets/");
    response.setHeader("Cache-Control", isForGood ? "max-age=31536000, immutable" : "no-cache");
    response.setHeader("ETag", file.etag);
    const textType = TEXT_TYPES[extname(name)];
    if (textType) response.setHeader("Vary", "Accept-Encoding");
    if (headers["if-none-match"]?.includes(file.etag)) return void response.writeHead(304).end();

    let body = file.content;
    const encoding = textType && encodingFor(`${headers["accept-encoding"]}`);
    if (encoding) {
      file.encoded[encoding] ??= ENCODERS[encoding](file.content);
      body = await file.encoded[encoding];
      response.setHeader("Content-Encoding", encoding);
    }
    response.writeHead(200, {
      "Content-Type": textType ?? PACKED_TYPES[extname(name)] ?? "application/octet-stream",
      "Content-Length": body.length,
      "X-Content-Type-Options": "nosniff",
    });
    response.end(body);
  }

  private async find(name: string): Promise<KeptFile | undefined> {
    const path = join(this.folder, name);
    const stats = await stat(path).catch(() => undefined);
    if (!stats?.isFile()) return undefined;
    // Some systems find a file by its name in any case, and it must be kept only once.
    const key = name.toLowerCase();
    const stamp = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
    const kept = this.kept.get(key);
    if (kept?.stamp === stamp) return kept;
    const content = await readFile(path);
    const etag = `W/"${createHash("sha256").update(content).digest("base64url").slice(0, 16)}"`;
    const file = { stamp, content, etag, encoded: {} };
    this.kept.set(key, file);
    return file;
  }
}

function encodingFor(accepted: string): Encoding | undefined {
  const offers = accepted.replaceAll(" ", "").split(",");
  const names = offers
    .filter((each) => !/;q=0(\.0*)?$/.test(each))
    .map((each) => each.split(";")[0]);
  return (Object.keys(ENCODERS) as Encoding[]).find((encoding) => names.includes(encoding));
}
