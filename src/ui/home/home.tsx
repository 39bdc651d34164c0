import "./home.css";
import { Check, Flame, Settings } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { openTab } from "../../platform/history.ts";
import { offline } from "../../platform/offline.ts";
import { currentDay } from "../../platform/today.ts";
import { addDays } from "../../play/game/days.ts";
import { GAME_KINDS, GAME_NAMES, GAMES, type GameKind } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { Icon } from "../kit/icon.tsx";
import { useLibrary } from "../page/context.ts";
import { Notices } from "../page/notices.tsx";
import { TabPage } from "../page/tab-page.tsx";
import { UpdateButton } from "../page/update-button.tsx";
import { dailySlots, useDays, useStreaks } from "../page/use-days.ts";
import { useInHand } from "../page/use-in-hand.ts";
import { Company } from "./company.tsx";
import { SafariNote } from "./install.tsx";
import { Poster } from "./poster.tsx";
import { Today } from "./today.tsx";

export function Home(): JSX.Element | null {
  const { settings, slots } = useLibrary();
  const [days, today] = [useDays(), currentDay()];
  const streaks = useStreaks(days);
  const inHand = useInHand([
    ...GAME_KINDS.map((game) => GAMES[game].slot(GAMES[game].chosen(settings.current.value))),
    ...[today, addDays(today, -1)].flatMap(dailySlots),
  ]);
  if (!inHand || !settings.ready.value) return null;
  const { games, kindsUnderWay } = inHand;

  const gameOf = (kind: GameKind): AnySession | undefined => games[GAME_KINDS.indexOf(kind)];
  const streak = streaks?.current ?? 0;
  const [first, ampersand, second] = t("app.name").split(/(&)/);
  const heading = (
    <>
      {first}
      <span class="ampersand">{ampersand}</span>
      {second}
    </>
  );
  const aside = (
    <>
      {streak > 0 && (
        <button
          type="button"
          class="chip streak-chip"
          aria-label={t("daily.streak", { n: streak })}
          onClick={() => openTab("#/daily")}
        >
          <Icon of={Flame} />
          {streak}
        </button>
      )}
      <a class="chip" href="#/settings" aria-label={t("page.settings")}>
        <Icon of={Settings} />
      </a>
    </>
  );
  return (
    <TabPage tab="play" heading={heading} aside={aside}>
      <div class="release">
        <p class="offline muted" role="status">
          {offline.value === "ready" && <Icon of={Check} />}
          {t(`home.offline.${offline.value}`)}
        </p>
        <UpdateButton />
      </div>
      <Notices slots={slots.value} />
      <div class="posters">
        {GAME_NAMES.map((game) => (
          <Poster key={game} game={game} session={gameOf(game)} />
        ))}
      </div>
      <Today streaks={streaks} today={today} sessions={games.slice(GAME_KINDS.length)} />
      <Company
        isUnderWay={(kind) => kindsUnderWay.includes(kind) || !!gameOf(kind)?.isUnderWay()}
      />
      {GAME_NAMES.some(gameOf) && <SafariNote />}
    </TabPage>
  );
}
