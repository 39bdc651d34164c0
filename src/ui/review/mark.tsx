import "./mark.css";
import type { CSSProperties, JSX } from "preact";
import type { Moment } from "../../engine/index.ts";

interface MarkProps {
  /** With none, it is a plain dot. */
  verdict?: Moment["verdict"];
  style?: CSSProperties;
}

/** A small sign for something that happened, on a chart or before its name. */
export function Mark({ verdict, style }: MarkProps): JSX.Element {
  return <i class="verdict-mark" data-verdict={verdict} style={style} />;
}
