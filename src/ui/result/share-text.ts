import { date, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { makeDealCode } from "../../play/games/codes.ts";
import { type Pace, paceOf } from "../../play/games/pace.ts";
import type { Result } from "../../play/games/results.ts";
import type { AnyGame } from "../../play/games/save.ts";
import { madeUpTag } from "../words/daily.ts";
import { GAME_WORDS } from "../words/games.ts";
import { GAME_OF, gameName } from "../words/names.ts";
import { fullScore } from "../words/scores.ts";

const SQUARES: Record<Pace, string> = { quick: "🟩", steady: "🟨", slow: "🟥" };
/** A longer strip would fill a chat's screen. */
const LONGEST_STRIP = 40;
/** Some messengers draw these as boxes. */
const ISOLATES = /[\u2068\u2069]/g;

/** No card, no roll and no par: nothing that gives the deal away. */
export function shareText(
  game: AnyGame,
  result: Result,
  link: string,
  { isRace, isRepeat }: { isRace: boolean; isRepeat: boolean },
): string {
  const { day, options, tally, finished, assisted } = result;
  const what = day
    ? facts(t(`daily.${GAME_OF[options.game]}.name`), date(day), madeUpTag(result))
    : gameName(options);
  const how = facts(
    fullScore(result),
    GAME_WORDS[options.game].boast(tally),
    assisted && t("share.withHints"),
    isRepeat && t("stats.tag.repeat"),
  );
  const strip = finished
    ? paceOf(game)
        .slice(0, LONGEST_STRIP)
        .map((pace) => SQUARES[pace])
    : [];
  return [
    facts(t("app.name"), what, makeDealCode(result)),
    finished ? how : t("share.gaveUp"),
    strip.join(""),
    // Last, and after a space, so that no language's punctuation is taken for part of it.
    `${t("share.call", { race: isRace && finished })} ${link}`,
  ]
    .filter(Boolean)
    .join("\n")
    .replace(ISOLATES, "");
}
