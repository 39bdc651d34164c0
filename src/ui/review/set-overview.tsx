import { ChevronRight } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { duration, facts, sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Lead } from "../../play/learn/ways.ts";
import type { SetSession } from "../../play/set/match.ts";
import { kindsPassedOver, type Search } from "../../play/set/review.ts";
import { Cards } from "../cards/cards.tsx";
import { Bars } from "../kit/bars.tsx";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { Reading } from "../kit/reading.tsx";
import { pickName } from "../words/set.ts";
import { howTheyDiffer } from "../words/set-features.ts";
import { effort, mostPassed } from "../words/set-review.ts";
import { tipLine } from "../words/ways.ts";
import { Mark } from "./mark.tsx";
import { type Splits, SplitsPanel } from "./splits.tsx";

const SLOWEST_SHOWN = 3;
const MARKS = { miss: "misses", swap: "swaps", hint: "hints" } as const;

interface SearchesProps {
  searches: readonly Search[];
}

interface OverviewProps extends SearchesProps {
  session: SetSession;
  splits: Splits | undefined;
  tips: ReadonlyMap<Search, Lead>;
  onShow(search: Search): void;
}

/** The whole game at a glance: its figures, where the time went, and what was overlooked. */
export function SetOverview(props: OverviewProps): JSX.Element {
  const { session, searches, splits, tips, onShow } = props;
  const { game, view } = session.state.value;
  const [sets, misses] = [view.found.length, view.misses];
  const pick = pickName(view.mode);
  const count = (type: string): number => game.log.filter((event) => event.type === type).length;
  const [swaps, hints] = [count("swap"), count("hint")];
  const slowest = searches
    .filter(({ taken }) => taken)
    .toSorted((a, b) => b.time - a.time)
    .slice(0, SLOWEST_SHOWN);
  return (
    <Summary>
      <div class="tallies">
        <Reading label={t("set.sets", { n: sets, pick })}>{sets}</Reading>
        {view.mode.swaps ? (
          <Reading label={t("result.swaps", { n: swaps })}>{swaps}</Reading>
        ) : (
          <Reading label={t("result.misses", { n: misses })}>{misses}</Reading>
        )}
        <Reading label={t("review.set.hintsLabel", { n: hints })}>{hints}</Reading>
      </div>
      {sets > 0 && (
        <>
          <TimeChart searches={searches} slowest={slowest} />
          <Panel title={t("review.set.slowest")}>
            {slowest.map((find) => {
              const [n, taken] = [searches.indexOf(find) + 1, find.taken ?? []];
              const tip = tips.get(find);
              return (
                <button key={n} type="button" class="entry" onClick={() => onShow(find)}>
                  <Cards cards={taken} decorative />
                  <span>
                    <b>{facts(t("review.set.find", { n }), duration(find.time))}</b>{" "}
                    {howTheyDiffer(taken)} {tip && <em>{tipLine(tip)}</em>}
                  </span>
                  <Icon of={ChevronRight} />
                </button>
              );
            })}
          </Panel>
          <Kinds {...{ searches, pick }} />
          {splits && <SplitsPanel {...splits} />}
        </>
      )}
    </Summary>
  );
}

/** Lies where a table would, on a review's first step. */
export function Summary({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no button
    <section class="set-overview" aria-label={t("review.set.summary")} tabIndex={0}>
      {children}
    </section>
  );
}

function marksOf(...searches: Search[]): (keyof typeof MARKS)[] {
  const marks = Object.keys(MARKS) as (keyof typeof MARKS)[];
  return marks.filter((mark) => searches.some((search) => search[MARKS[mark]] > 0));
}

/** A bar for each find, marked with what happened on the way to it. */
function TimeChart({ searches, slowest }: SearchesProps & { slowest: Search[] }): JSX.Element {
  const finds = searches.filter(({ taken }) => taken);
  const bars = finds.map((find, i) => ({
    value: find.time,
    label: finds.length <= 10 || i === 0 || i % 5 === 4 ? String(i + 1) : undefined,
    emphasised: slowest.includes(find),
    marks: marksOf(find).map((mark) => <Mark key={mark} kind={mark} />),
  }));
  const legend = (
    <p class="mark-legend" aria-hidden="true">
      {marksOf(...finds).map((mark) => (
        <span key={mark}>
          <Mark kind={mark} /> {t("review.set.mark", { mark })}
        </span>
      ))}
    </p>
  );
  const description = finds.map((find, i) =>
    t("review.set.bar", { n: i + 1, effort: effort(find) }),
  );
  return (
    <Panel title={t("review.set.chart")} aside={legend}>
      <Bars bars={bars} description={sentences(...description)} />
    </Panel>
  );
}

function Kinds({ searches, pick }: SearchesProps & { pick: string }): JSX.Element {
  const kinds = kindsPassedOver(searches);
  const longest = Math.max(...kinds.flatMap(({ taken, passed }) => [taken, passed]));
  return (
    <Panel title={t("review.set.kinds", { pick })}>
      <p class="muted">{mostPassed(searches, pick)}</p>
      <table class="set-kinds">
        <thead>
          <tr>
            <th>{t("review.set.differing")}</th>
            <th>{t("review.set.taken")}</th>
            <th>{t("review.set.passed")}</th>
          </tr>
        </thead>
        <tbody>
          {kinds.map(({ differing, taken, passed }) => (
            <tr key={differing}>
              <th scope="row">{t("review.set.features", { n: differing })}</th>
              <td style={{ "--share": taken / longest }}>{taken}</td>
              <td style={{ "--share": passed / longest }}>{passed}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
