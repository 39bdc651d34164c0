/** Shares text through the share sheet, or else the clipboard. "failed" means neither would. */
export async function share(text: string): Promise<"shared" | "cancelled" | "copied" | "failed"> {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    // Closing the sheet is a choice, and no reason to write over the clipboard.
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
  }
  return (
    navigator.clipboard?.writeText(text).then(
      () => "copied" as const,
      () => "failed" as const,
    ) ?? "failed"
  );
}

/** The full link to an address in this app. */
export function linkTo(address: string): string {
  return `${location.origin}${location.pathname}${address}`;
}
