import { isIos } from "./device.ts";
import { installed } from "./install.ts";

/** Long enough for a slow phone to have started the download. */
const KEEP_URL_MS = 60_000;

/** A page is never told how a download went, so "offered" promises nothing. */
export type Delivery = "shared" | "cancelled" | "offered";

/**
 * Only an app installed on iOS has no downloads. Elsewhere the sheet may have no way to the disk,
 * as on a Mac, or claim success as soon as it opens, as on Windows.
 */
export function needsSheet(file: File): boolean {
  return isIos && installed.peek() && !!navigator.canShare?.({ files: [file] });
}

/** Hands a file to the browser's downloads or, where needed, the share sheet, which may never answer. */
export async function deliver(file: File): Promise<Delivery> {
  if (needsSheet(file)) {
    try {
      await navigator.share({ files: [file] });
      return "shared";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
    }
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  return "offered";
}
