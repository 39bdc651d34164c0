import "./contest.css";
import { ChevronRight } from "@lucide/icons";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { duration, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { ContestSession } from "../../play/contest/match.ts";
import type { ContestOptions } from "../../play/contest/options.ts";
import { type ContestSearch, contestSearchesOf, recordOf } from "../../play/contest/review.ts";
import { Cards } from "../cards/cards.tsx";
import { Avatar } from "../contest/avatar.tsx";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { namesOf } from "../members/names.ts";
import { seatName } from "../words/contest.ts";
import { pickCount } from "../words/games.ts";
import { pickName } from "../words/set.ts";
import { howTheyDiffer } from "../words/set-features.ts";
import { SearchesReview } from "./searches.tsx";
import { Summary } from "./set-overview.tsx";

interface OverviewProps {
  session: ContestSession;
  searches: readonly ContestSearch[];
  onShow(search: ContestSearch): void;
}

/** A game with others, table by table. */
export function ContestReview({ session }: { session: ContestSession }): JSX.Element {
  const { game, view, result } = session.state.value;
  const { options } = session;
  const searches = useMemo(() => contestSearchesOf(view.modeName, game), []);
  return (
    <SearchesReview
      {...{ session, searches }}
      summary={t("review.contest.summary", {
        givenUp: !result?.finished,
        n: view.found.length,
        pick: pickName(view.mode),
      })}
      caption={(search) => <Caption {...{ options, search }} />}
      overview={(onShow) => <Overview {...{ session, searches, onShow }} />}
    />
  );
}

function Caption({
  options,
  search: { find, taken, time },
}: {
  options: ContestOptions;
  search: ContestSearch;
}): JSX.Element {
  if (!find || !taken) return <b>{t("review.set.time", { found: false, time: duration(time) })}</b>;
  return (
    <p class="search-caption">
      <b class="finder">
        <Who options={options} seat={find.seat} />{" "}
        <span>{t("review.contest.lay", { time: duration(find.lay) })}</span>
      </b>{" "}
      <span>{howTheyDiffer(taken)}</span>
    </p>
  );
}

/** What each player made of the game, and then every pick in the order that it was taken. */
function Overview({ session, searches, onShow }: OverviewProps): JSX.Element {
  const { game, view } = session.state.value;
  const { options } = session;
  return (
    <Summary>
      <ul class="tallies seat-records">
        {view.seats.map(({ points }, seat) => {
          const { sets, misses, timeOuts } = recordOf(seat, game.log);
          return (
            <li key={seat} aria-current={seat === game.lineup?.seat || undefined}>
              <Who {...{ options, seat }} /> <b>{t("review.contest.points", { n: points })}</b>{" "}
              <small class="muted">
                {facts(
                  pickCount(sets, options),
                  misses > 0 && t("unit.misses", { n: misses }),
                  timeOuts > 0 && t("review.contest.timeOuts", { n: timeOuts }),
                )}
              </small>
            </li>
          );
        })}
      </ul>
      {view.found.length > 0 && (
        <Panel title={t("review.contest.finds", { pick: pickName(view.mode) })}>
          {searches.map(
            (search, i) =>
              search.find && (
                <button key={i} type="button" class="entry" onClick={() => onShow(search)}>
                  <Cards cards={search.taken ?? []} decorative />
                  <span>
                    <b>
                      <Who options={options} seat={search.find.seat} />
                    </b>{" "}
                    {t("review.contest.lay", { time: duration(search.find.lay) })}
                  </span>
                  <Icon of={ChevronRight} />
                </button>
              ),
          )}
        </Panel>
      )}
    </Summary>
  );
}

function Who({ options, seat }: { options: ContestOptions; seat: number }): JSX.Element {
  const name = options.game === "shared" ? namesOf(options.players)[seat] : seatName(options, seat);
  return (
    <span class="who">
      <Avatar {...{ options, seat }} />
      <bdi translate={false}>{name}</bdi>
    </span>
  );
}
