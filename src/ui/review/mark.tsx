import "./mark.css";
import type { JSX } from "preact";
import type { Moment } from "../../engine/index.ts";

export type MarkKind = Moment["verdict"] | "miss" | "swap" | "hint";

/** A small sign for something that happened, on a chart or before its name. */
export function Mark({ kind }: { kind: MarkKind }): JSX.Element {
  return <i class="mark" data-kind={kind} />;
}
