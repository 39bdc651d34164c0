import type { JSX } from "preact";
import { MAX_LEVEL, MAX_PLAYERS, MIN_PLAYERS } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { COMPUTER } from "../../play/contest/computer.ts";
import type { ContestOptions } from "../../play/contest/options.ts";
import { TOGETHER } from "../../play/contest/together.ts";
import { slotOf } from "../../play/links/address.ts";
import { Icon } from "../kit/icon.tsx";
import { useLibrary, useSlot } from "../shell/context.ts";
import { useContests } from "../shell/digest.ts";

/** The two ways of playing Set with others. */
export function Company(): JSX.Element {
  const settings = useLibrary().settings.current.value;
  const duel = COMPUTER.chosen(settings);
  const level = useContests()?.suggested ?? duel.level;
  return (
    <div class="row">
      <Way options={duel} line={t("home.level", { n: level, all: MAX_LEVEL })} />
      <Way
        options={TOGETHER.chosen(settings)}
        line={t("home.players", { min: MIN_PLAYERS, max: MAX_PLAYERS })}
      />
    </div>
  );
}

function Way({ options, line }: { options: ContestOptions; line: string }): JSX.Element {
  const { game } = options;
  const isUnderWay = useSlot(slotOf({ options })).session.value?.isUnderWay();
  return (
    <a class="daily-link company" href={`#/modes/${game}`} data-way={game}>
      <Icon name={game} />
      <span>
        <b>{t(`game.${game}`)}</b> <small>{isUnderWay ? t("modes.inProgress") : line}</small>
      </span>
    </a>
  );
}
