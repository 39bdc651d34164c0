import { Bot, Users } from "@lucide/icons";
import type { JSX } from "preact";
import { MAX_LEVEL, MAX_PLAYERS, MIN_PLAYERS } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { COMPUTER } from "../../play/contest/computer.ts";
import type { ContestOptions } from "../../play/contest/options.ts";
import type { GameKind } from "../../play/games/list.ts";
import { Icon } from "../kit/icon.tsx";
import { useLibrary } from "../page/context.ts";
import { useOverview } from "../page/use-overview.ts";

/** The two ways of playing Set with others. */
export function Company({ isUnderWay }: { isUnderWay(kind: GameKind): boolean }): JSX.Element {
  const settings = useLibrary().settings.current.value;
  const duel = COMPUTER.chosen(settings);
  const level = useOverview().value?.suggested ?? duel.level;
  return (
    <div class="row">
      <Way
        game="computer"
        isUnderWay={isUnderWay("computer")}
        line={t("home.level", { n: level, all: MAX_LEVEL })}
      />
      <Way
        game="together"
        isUnderWay={isUnderWay("together")}
        line={t("home.players", { min: MIN_PLAYERS, max: MAX_PLAYERS })}
      />
    </div>
  );
}

interface WayProps {
  game: ContestOptions["game"];
  isUnderWay: boolean;
  line: string;
}

function Way({ game, isUnderWay, line }: WayProps): JSX.Element {
  return (
    <a class="daily-link company" href={`#/modes/${game}`} data-way={game}>
      <Icon of={game === "computer" ? Bot : Users} />
      <span>
        <b>{t(`game.${game}`)}</b> <small>{isUnderWay ? t("modes.inProgress") : line}</small>
      </span>
    </a>
  );
}
