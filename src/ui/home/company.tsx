import { Bot, Users } from "@lucide/icons";
import type { JSX } from "preact";
import { MAX_LEVEL } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { COMPUTER } from "../../play/contest/computer.ts";
import type { GameKind } from "../../play/games/list.ts";
import { Icon, type IconData } from "../kit/icon.tsx";
import { useLibrary } from "../page/context.ts";
import { useOverview } from "../page/use-overview.ts";
import { InstallButton } from "./install.tsx";

/** The two ways of playing with others, in a row that Install shares. */
export function Company({ isUnderWay }: { isUnderWay(kind: GameKind): boolean }): JSX.Element {
  const { settings } = useLibrary();
  const { value: overview, error } = useOverview();
  const isLevelKnown = overview || error || settings.unsaved.value;
  const level = overview?.suggested ?? COMPUTER.chosen(settings.current.value).level;
  return (
    <div class="row">
      <Way
        href="#/modes/computer"
        icon={Bot}
        name={t("game.computer")}
        isUnderWay={isUnderWay("computer")}
        line={isLevelKnown ? t("home.level", { n: level, all: MAX_LEVEL }) : "\u00a0"}
      />
      <Way
        href="#/friends"
        icon={Users}
        name={t("page.friends")}
        isUnderWay={isUnderWay("together")}
        line={t("home.friends")}
      />
      <InstallButton />
    </div>
  );
}

interface WayProps {
  href: string;
  icon: IconData;
  name: string;
  isUnderWay: boolean;
  line: string;
}

function Way({ href, icon, name, isUnderWay, line }: WayProps): JSX.Element {
  return (
    <a class="home-tile company" href={href}>
      <Icon of={icon} />
      <b>{name}</b> <small>{isUnderWay ? t("modes.inProgress") : line}</small>
    </a>
  );
}
