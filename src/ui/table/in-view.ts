import { signal } from "@preact/signals";
import { visible } from "../../platform/visibility.ts";
import { openDialogs } from "../kit/open-dialogs.ts";

/** How many tables are drawn. None is while an error is shown in a table's place. */
export const tablesDrawn = signal(0);

export function isTableInView(): boolean {
  return visible.value && tablesDrawn.value > 0 && openDialogs.value === 0;
}
