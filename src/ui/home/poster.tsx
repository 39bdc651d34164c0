import "../kit/poster.css";
import { GraduationCap, LayoutGrid, Play } from "@lucide/icons";
import type { JSX } from "preact";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { navigate } from "../../platform/history.ts";
import { GAMES, type GameName } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { EMBLEMS } from "../cards/emblems.ts";
import { Fan } from "../cards/fan.tsx";
import { Button, LinkButton } from "../kit/button.tsx";
import { useFlow, useLibrary } from "../page/context.ts";
import { useBest } from "../page/use-overview.ts";
import { GAME_WORDS, progressLine } from "../words/games.ts";
import { variantName } from "../words/names.ts";
import { score } from "../words/scores.ts";

/** One tap to the game in progress, or else to another like the last. */
export function Poster({
  game,
  session,
}: {
  game: GameName;
  session: AnySession | undefined;
}): JSX.Element {
  const flow = useFlow();
  const settings = useLibrary().settings.current.value;
  const open = session?.state.value.result ? undefined : session;
  const options = open?.options ?? GAMES[game].chosen(settings, session?.options);
  const best = useBest(options)?.result;
  const idle =
    session || best
      ? facts(variantName(options), best && t("home.best", { score: score(best) }))
      : t(`home.pitch.${game}`);
  const modes = `#/modes/${game}`;
  const name = t(`game.${game}`);

  return (
    <section class="poster home-poster" data-surface data-tint={game} aria-label={name}>
      <div>
        <h2>{name}</h2>
        <p>{open ? progressLine(open, settings.showClock) : idle}</p>
        {!settings[`${game}LessonSeen`] ? (
          <LinkButton tone="quiet" icon={GraduationCap} href={`#/learn/${game}`}>
            <span aria-hidden="true">{t("home.learn")}</span>
            <span class="spoken">{t("home.learnGame", { game: name })}</span>
          </LinkButton>
        ) : (
          open && (
            <i class="meter" style={{ "--done": GAME_WORDS[game].played(open.state.value.view) }} />
          )
        )}
      </div>
      <Fan {...EMBLEMS[game]} />
      <div class="row">
        <Button
          tone="primary"
          icon={Play}
          href={`#/${GAMES[game].slot(options)}`}
          onClick={() => flow.play(options)}
        >
          {t(open ? "home.continue" : "home.play")}
        </Button>
        <Button icon={LayoutGrid} href={modes} onClick={() => navigate(modes)}>
          {t("home.modes")}
        </Button>
      </div>
    </section>
  );
}
