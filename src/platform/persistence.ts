import { signal } from "@preact/signals-core";

/** Whether the browser has promised not to clear the app's storage. Plain HTTP can't ask. */
export const persistence = signal<"granted" | "not-granted" | "refused" | "unavailable">(
  navigator.storage ? "not-granted" : "unavailable",
);

export async function checkPersistence(): Promise<void> {
  if (await navigator.storage?.persisted().catch(() => false)) persistence.value = "granted";
}

/** Firefox shows a prompt for this, so it is asked only when there is something to keep. */
export async function askForPersistence(): Promise<void> {
  if (persistence.peek() === "unavailable") return;
  const granted = await navigator.storage.persist().catch(() => false);
  persistence.value = granted ? "granted" : "refused";
}
