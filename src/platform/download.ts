/** Long enough for a slow phone to have started the download. */
const KEEP_URL_MS = 60_000;

/** A page is never told how a download went, so "offered" promises nothing. */
export type Delivery = "shared" | "cancelled" | "offered";

/** Hands a file to the share sheet, or else to the browser's downloads. */
export async function deliver(file: File): Promise<Delivery> {
  // An app installed on iOS has no downloads.
  if (navigator.canShare?.({ files: [file] })) {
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
