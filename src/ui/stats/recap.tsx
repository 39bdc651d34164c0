import { TrendingUp } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { currentDay } from "../../platform/today.ts";
import { prefixOf } from "../../play/games/codes.ts";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { gainLine } from "../words/progress.ts";
import { boardName } from "./names.ts";
import { useRecap } from "./recap-line.ts";

const MOST_GAINS = 3;

export function RecapPanel(): JSX.Element | null {
  const gains = useRecap(currentDay());
  if (!gains) return null;
  return (
    <Panel title={t("recap.title")}>
      {gains.slice(0, MOST_GAINS).map((gain) => (
        <p key={prefixOf(gain.options)} class="gain">
          <Icon of={TrendingUp} />
          <span>
            <b>{boardName(gain.options)}</b> <span class="muted">{gainLine(gain)}</span>
          </span>
        </p>
      ))}
      {gains.length === 0 && <p class="muted">{t("recap.none")}</p>}
    </Panel>
  );
}
