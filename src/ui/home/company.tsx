import { Bot, Users } from "@lucide/icons";
import type { JSX } from "preact";
import { MAX_LEVEL, MAX_PLAYERS, MIN_PLAYERS } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { COMPUTER } from "../../play/contest/computer.ts";
import type { LocalContestOptions } from "../../play/contest/options.ts";
import type { GameKind } from "../../play/games/list.ts";
import { Icon } from "../kit/icon.tsx";
import { useLibrary } from "../page/context.ts";
import { useOverview } from "../page/use-overview.ts";
import { InstallButton } from "./install.tsx";

/** The two ways of playing Set with others, in a row that Install shares. */
export function Company({ isUnderWay }: { isUnderWay(kind: GameKind): boolean }): JSX.Element {
  const { settings } = useLibrary();
  const { value: overview, error } = useOverview();
  const isLevelKnown = overview || error || settings.unsaved.value;
  const level = overview?.suggested ?? COMPUTER.chosen(settings.current.value).level;
  return (
    <div class="row">
      <Way
        game="computer"
        isUnderWay={isUnderWay("computer")}
        line={isLevelKnown ? t("home.level", { n: level, all: MAX_LEVEL }) : "\u00a0"}
      />
      <Way
        game="together"
        isUnderWay={isUnderWay("together")}
        line={t("home.players", { min: MIN_PLAYERS, max: MAX_PLAYERS })}
      />
      <InstallButton />
    </div>
  );
}

interface WayProps {
  game: LocalContestOptions["game"];
  isUnderWay: boolean;
  line: string;
}

function Way({ game, isUnderWay, line }: WayProps): JSX.Element {
  return (
    <a class="home-tile company" href={`#/modes/${game}`} data-way={game}>
      <Icon of={game === "computer" ? Bot : Users} />
      <b>{t(`game.${game}`)}</b> <small>{isUnderWay ? t("modes.inProgress") : line}</small>
    </a>
  );
}
