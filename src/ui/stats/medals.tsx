import type { JSX } from "preact";
import { DEFAULT_RANKS, SET_MODE_NAMES } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { prefixOf } from "../../play/games/codes.ts";
import { RUMMY_MODES, rummyOptions } from "../../play/rummy/options.ts";
import { setOptions } from "../../play/set/description.ts";
import type { Board } from "../../play/stats/digest.ts";
import { Medal } from "../kit/medal.tsx";
import { Panel } from "../kit/panel.tsx";
import { boardName } from "./names.ts";

/** These have a place from the start. Any other board gets one with its first medal. */
const PLACES = [
  ...SET_MODE_NAMES.map(setOptions),
  ...[DEFAULT_RANKS, ...RUMMY_MODES].map(rummyOptions),
];

export function MedalsPanel({ boards }: { boards: readonly Board[] }): JSX.Element {
  const won = boards.filter(({ medal }) => medal);
  const shelf = new Map<string, Pick<Board, "options" | "medal">>(
    [...PLACES.map((options) => ({ options })), ...won].map((place) => [
      prefixOf(place.options),
      place,
    ]),
  );
  return (
    <Panel
      title={t("result.targets")}
      aside={<small class="muted">{t("stats.won", { n: won.length, all: shelf.size })}</small>}
    >
      <div class="medal-shelf">
        {[...shelf].map(([prefix, { options, medal }]) => (
          <p key={prefix}>
            {boardName(options)} <Medal medal={medal} />
          </p>
        ))}
      </div>
    </Panel>
  );
}
