import { Moon } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { DAILY_NAMES } from "../../play/games/list.ts";
import { Icon } from "../kit/icon.tsx";

const STATES = ["done", "madeUp", "begun", "givenUp"] as const;

/** What the calendar's dots mean. A screen reader hears that in each day's name. */
export function CalendarKey(): JSX.Element {
  return (
    <small class="calendar-key muted" aria-hidden="true">
      <span>
        {DAILY_NAMES.map((name) => (
          <span key={name}>
            <i data-tint={name} data-state="done" />
            {t(`daily.${name}.name`)}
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
        <span>
          <Icon of={Moon} />
          {t("daily.restDay")}
        </span>
      </span>
    </small>
  );
}
