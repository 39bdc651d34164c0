import { date, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Day } from "../../play/game/days.ts";
import { makeDealCode } from "../../play/games/codes.ts";
import { dailyOf } from "../../play/games/list.ts";
import { type Pace, paceOf } from "../../play/games/pace.ts";
import type { Result } from "../../play/games/results.ts";
import type { AnyGame } from "../../play/games/save.ts";
import { challengersOf, verdictOn } from "../../play/links/race.ts";
import { dailyTitle, madeUpTag } from "../words/daily.ts";
import { GAME_WORDS } from "../words/games.ts";
import { gameName } from "../words/names.ts";
import { ofFriend } from "../words/race.ts";
import { fullScore, score } from "../words/scores.ts";

const SQUARES: Record<Pace, string> = { quick: "🟩", steady: "🟨", slow: "🟥" };
/** A longer strip would fill a chat's screen. */
const LONGEST_STRIP = 40;
/** Some messengers draw these as boxes. */
const ISOLATES = /[\u2068\u2069]/g;

export interface Ended {
  game: AnyGame;
  result: Result;
}

/** No card, no roll and no par: nothing that gives the deal away. */
export function shareText(
  game: AnyGame,
  result: Result,
  link: string,
  { isRace, isRepeat }: { isRace: boolean; isRepeat: boolean },
): string {
  const { day, options, tally, finished, assisted } = result;
  const what = day
    ? facts(dailyTitle(dailyOf(result), day), date(day), madeUpTag(result))
    : gameName(options);
  const how = facts(
    fullScore(result),
    GAME_WORDS[options.game].boast(tally),
    assisted && t("share.withHints"),
    isRepeat && t("stats.tag.repeat"),
  );
  const verdicts = challengersOf(game).map((rival) =>
    t("race.tag", { verdict: verdictOn(result, rival), ...ofFriend(rival.name) }),
  );
  return message(
    [
      facts(t("app.name"), what, makeDealCode(result)),
      finished ? how : t("share.gaveUp"),
      facts(...verdicts),
      stripOf({ game, result }),
    ],
    isRace && finished,
    link,
  );
}

/** The same for all of a day's games, with the streak that the day brought. */
export function dayText(
  day: Day,
  played: readonly Ended[],
  streak: number | undefined,
  link: string,
): string {
  const games = played.flatMap(({ game, result }) => [
    facts(
      dailyTitle(dailyOf(result), day),
      result.finished ? score(result) : t("share.gaveUp"),
      result.assisted && t("share.withHints"),
      madeUpTag(result),
    ),
    stripOf({ game, result }),
  ]);
  const flame = streak ? `🔥 ${t("daily.streak", { n: streak })}` : "";
  return message([facts(t("app.name"), date(day)), ...games, flame], false, link);
}

function stripOf({ game, result }: Ended): string {
  const paces = result.finished ? paceOf(game).slice(0, LONGEST_STRIP) : [];
  return paces.map((pace) => SQUARES[pace]).join("");
}

function message(lines: string[], race: boolean, link: string): string {
  // The link comes last, and after a space, so that no language's punctuation is taken for part of it.
  return [...lines, `${t("share.call", { race })} ${link}`]
    .filter(Boolean)
    .join("\n")
    .replace(ISOLATES, "");
}
