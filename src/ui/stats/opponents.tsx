import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { isolate } from "../../locales/locale.ts";
import type { Opponent } from "../../play/stats/opponents.ts";
import { Button } from "../kit/button.tsx";
import { Panel } from "../kit/panel.tsx";
import { useKept } from "../kit/use-kept.ts";
import { VerdictTable } from "./verdicts.tsx";

const FIRST_SHOWN = 8;

/** Wins and losses against each name met in a room. A class is long, so most of it waits for a tap. */
export function OpponentsPanel({ opponents }: { opponents: readonly Opponent[] }): JSX.Element {
  const [wanted, setWanted] = useKept("opponents shown", FIRST_SHOWN);
  return (
    <Panel title={t("stats.inRooms")}>
      <VerdictTable
        heading={t("stats.against")}
        rows={opponents
          .slice(0, wanted)
          .map((each) => [each.name ? isolate(each.name) : t("stats.nameless"), each])}
      />
      {opponents.length > wanted && (
        <Button onClick={() => setWanted(6 * wanted)}>{t("stats.more")}</Button>
      )}
    </Panel>
  );
}
