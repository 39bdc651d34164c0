import "../kit/poster.css";
import { LayoutGrid, Play } from "@lucide/icons";
import type { JSX } from "preact";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { navigate } from "../../platform/history.ts";
import { prefixOf } from "../../play/games/codes.ts";
import { GAMES, type GameName, type Options, slotOf } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { MARKET, offersMarket } from "../../play/stats/offer.ts";
import { readSettings } from "../../play/storage/settings.ts";
import { EMBLEMS } from "../cards/emblems.ts";
import { Fan } from "../cards/fan.tsx";
import { Button } from "../kit/button.tsx";
import { useFlow, useLibrary } from "../page/context.ts";
import { useGames } from "../page/use-games.ts";
import { useBest, useOverview } from "../page/use-overview.ts";
import { GAME_WORDS, progressLine } from "../words/games.ts";
import { variantName } from "../words/names.ts";
import { risingLine, standingLine } from "../words/progress.ts";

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
  // Market and Foresight are continued from here, but it is the plain game that is dealt.
  const toDeal = GAMES[game].chosen({ ...settings, rummyMode: undefined }, session?.options);
  const slot = GAMES[game].slot(toDeal);
  const open = [session, ...(useGames([slot]) ?? [])].find(
    (each) => each?.isUnderWay() || (each && !each.state.value.result && slotOf(each) === slot),
  );
  const options = open?.options ?? toDeal;
  const modes = `#/modes/${game}`;
  const name = t(`game.${game}`);

  return (
    <section class="poster home-poster" data-surface data-tint={game} aria-label={name}>
      <div>
        <h2>{name}</h2>
        {open ? (
          <>
            <p>{progressLine(open, settings.showClock)}</p>
            <i class="meter" style={{ "--done": GAME_WORDS[game].played(open.state.value.view) }} />
          </>
        ) : (
          <Lead game={game} options={options} />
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

/** One line of progress, or the next thing to try. */
function Lead({ game, options }: { game: GameName; options: Options }): JSX.Element {
  const flow = useFlow();
  const [{ value: overview, error }, best] = [useOverview(), useBest(options)];
  if (!overview && !error && !import.meta.env.SSR) return <p />;
  if (game === MARKET.game && overview && offersMarket(overview))
    return (
      <Button tone="quiet" onClick={() => flow.play(MARKET)}>
        {t("home.tryMarket")}
      </Button>
    );
  // Someone who plays only the daily games has news too, though not of the mode that Play deals.
  const news = !best && overview && risingLine(game, overview.bests);
  if (news) return <p>{news}</p>;
  const hasPlayed = overview?.played?.some((each) => each.game === game);
  const line = hasPlayed && standingLine(options, best);
  // Until it has been played, a line on the usual mode would seem to be about the daily game.
  const isPlain =
    (best || !line) && prefixOf(options) === prefixOf(GAMES[game].chosen(readSettings({})));
  return <p>{facts(!isPlain && variantName(options), line || t(`home.pitch.${game}`))}</p>;
}
