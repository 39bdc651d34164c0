import { parseKey, type RecordKind } from "./formats.ts";

/** These say something only about the device that they are on, and stay out of backups. */
const LOCAL: readonly unknown[] = [
  "digest",
  "overview",
  "index",
  "backlog",
  "rating",
  "erased",
  "writer",
  "look",
  "import",
  "staged",
  "lastTable",
  "seat",
] satisfies RecordKind[];

export function isLocal(key: string): boolean {
  return LOCAL.includes(parseKey(key).kind);
}
