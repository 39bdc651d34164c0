import type { JSX } from "preact";
import type { SaveSlot } from "../../play/storage/save-slot.ts";
import { onDemand, useFetchAhead } from "./on-demand.tsx";

const StorageNotices = onDemand(async () => (await import("./storage-notices.tsx")).StorageNotices);

/** Shown once something has gone wrong with storage. */
export function Notices({ slots }: { slots: readonly SaveSlot[] }): JSX.Element | null {
  useFetchAhead(StorageNotices);
  const isTroubled = slots.some(({ trouble, unsaved }) => trouble.value || unsaved.value);
  return isTroubled ? <StorageNotices slots={slots} /> : null;
}
