import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { GAME_NAMES } from "../../play/games/list.ts";

const STATES = ["done", "madeUp", "begun", "givenUp"] as const;

/** What the calendar's dots mean. A screen reader hears that in each day's name. */
export function CalendarKey(): JSX.Element {
  return (
    <small class="calendar-key muted" aria-hidden="true">
      <span>
        {GAME_NAMES.map((game) => (
          <span key={game}>
            <i data-tint={game} data-state="done" />
            {t(`daily.${game}.name`)}
          </span>
        ))}
      </span>
      <span>
        {STATES.map((state) => (
          <span key={state}>
            <i data-state={state} />
            {t("daily.state", { state })}
          </span>
        ))}
      </span>
    </small>
  );
}
