import type { JSX } from "preact";
import { useFlow } from "../page/context.ts";
import { Notices } from "../page/notices.tsx";

/** Any trouble with saving the game on the table. */
export function TableNotices(): JSX.Element | null {
  const slot = useFlow().slot.value;
  return slot ? <Notices slots={[slot]} /> : null;
}
