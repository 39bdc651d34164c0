import "./home.css";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { openTab } from "../../platform/history.ts";
import { offline } from "../../platform/offline.ts";
import { currentDay } from "../../platform/today.ts";
import { GAME_KINDS, GAME_NAMES, GAMES, type GameKind } from "../../play/games.ts";
import type { Slot } from "../../play/storage/slot.ts";
import { useDays } from "../daily/use-days.ts";
import { LinkButton } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { useLibrary, useSlot } from "../shell/context.ts";
import { useFirstDigest } from "../shell/digest.ts";
import { Notices } from "../shell/notices.tsx";
import { TabPage } from "../shell/page.tsx";
import { UpdateButton } from "../shell/update-button.tsx";
import { Company } from "./company.tsx";
import { InstallButton, SafariNote } from "./install.tsx";
import { Poster } from "./poster.tsx";
import { Today } from "./today.tsx";

export function Home(): JSX.Element | null {
  const { settings } = useLibrary();
  const useChosen = (game: GameKind): Slot =>
    useSlot(GAMES[game].slot(GAMES[game].chosen(settings.current.value)));
  const [slots, everySlot] = [GAME_NAMES.map(useChosen), GAME_KINDS.map(useChosen)];
  const [days, today] = [useDays(), currentDay()];
  useFirstDigest();
  // Wait for the slots, so that Play never turns into Continue under a thumb.
  if (![settings, ...slots].every((part) => part.ready.value)) return null;

  const streak = days.streaks(today).current;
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
      <UpdateButton />
      {streak > 0 && (
        <button
          type="button"
          class="chip"
          aria-label={t("daily.streak", { n: streak })}
          onClick={() => openTab("#/daily")}
        >
          <Icon name="streak" />
          {streak}
        </button>
      )}
      <a class="chip" href="#/settings" aria-label={t("page.settings")}>
        <Icon name="settings" />
      </a>
    </>
  );
  return (
    <TabPage tab="play" heading={heading} aside={aside}>
      <Notices slots={everySlot} />
      <div class="posters">
        {GAME_NAMES.map((game, i) => (
          <Poster key={game} game={game} session={slots[i]?.session.value} />
        ))}
      </div>
      <Today days={days} today={today} />
      <Company />
      <footer class="stack">
        <div class="row">
          <LinkButton icon="help" href="#/help">
            {t("page.help")}
          </LinkButton>
          <InstallButton />
        </div>
        <p class="offline muted" role="status">
          {offline.value === "ready" && <Icon name="check" />}
          {t(`home.offline.${offline.value}`)}
        </p>
        {slots.some((slot) => slot.session.value) && <SafariNote />}
      </footer>
    </TabPage>
  );
}
