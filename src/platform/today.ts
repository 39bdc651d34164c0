import { signal } from "@preact/signals-core";
import { dayOf } from "../play/game/days.ts";
import { visible } from "./visibility.ts";

let timer: ReturnType<typeof setTimeout> | undefined;
let stopFollowing: (() => void) | undefined;

/** The local date. It is kept up to date only while a visible screen shows it. */
const today = signal(dayOf(new Date()), {
  watched() {
    stopFollowing = visible.subscribe(() => queueMicrotask(look));
  },
  unwatched() {
    stopFollowing?.();
    stopFollowing = undefined;
    clearTimeout(timer);
  },
});

/** Looks as each minute turns: a timer for midnight would miss a change of clock or time zone. */
function look(): void {
  clearTimeout(timer);
  today.value = dayOf(new Date());
  if (stopFollowing && visible.peek()) timer = setTimeout(look, 60_000 - (Date.now() % 60_000));
}

/** The local date this instant, which redraws its reader when it turns. */
export function currentDay(): string {
  void today.value;
  return dayOf(new Date());
}
