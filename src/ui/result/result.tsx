import "../page/page.css";
import "./result.css";
import "./solo.css";
import { Flag, GraduationCap, RotateCcw } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { date, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { goBack } from "../../platform/history.ts";
import { makeDealCode } from "../../play/games/codes.ts";
import { goalsOf, nextGoal } from "../../play/games/goals.ts";
import { isSolo } from "../../play/games/list.ts";
import { fixedTargets } from "../../play/games/medals.ts";
import { awaitsPar } from "../../play/games/ranking.ts";
import { type SoloResult, unitOf } from "../../play/games/results.ts";
import type { AnyGame, AnySession } from "../../play/games/save.ts";
import { challengersOf, verdictOn } from "../../play/links/race.ts";
import { counts } from "../../play/stats/standing.ts";
import { Button } from "../kit/button.tsx";
import { Finale } from "../kit/dialog.tsx";
import { Disclosure } from "../kit/disclosure.tsx";
import { Medal } from "../kit/medal.tsx";
import type { Awaiting } from "../kit/use-async.ts";
import { useFlow } from "../page/context.ts";
import { EarlierGame } from "../table/earlier.tsx";
import { TableNotices } from "../table/notices.tsx";
import { roomTag } from "../words/lineup.ts";
import { variantName } from "../words/names.ts";
import { Confetti } from "./confetti.tsx";
import { Onward, type Sequel } from "./onward.tsx";
import { MedalTargets } from "./targets.tsx";
import { useAfterGame } from "./use-after-game.ts";
import { useAward, useStanding } from "./use-standing.ts";
import { headline, isCelebrated, mainScore, nextStep, parNote, remark } from "./verdict.ts";
import { RaceLine, RaceVerdict } from "./verdicts.tsx";

interface ResultProps {
  session: AnySession;
  /** Names the deal, where its mode does not say enough. */
  caption?: string;
  /** Where the game has one. */
  par?: Awaiting<number>;
  next?: Sequel;
  /** The game's own figures. */
  children: ComponentChildren;
}

/** The end of a game played alone. */
export function ResultScreen({ session, ...props }: ResultProps): JSX.Element | null {
  const { game, result } = session.state.value;
  return result && isSolo(result) ? <Outcome {...{ game, result }} {...props} /> : null;
}

type OutcomeProps = Omit<ResultProps, "session"> & { game: AnyGame; result: SoloResult };

function Outcome({ game, caption, par, next, ...props }: OutcomeProps): JSX.Element {
  const flow = useFlow();
  const { value: standing, error } = useStanding(props.result);
  const { value: given, error: awardError } = useAward(props.result);
  // The medal, its headline and its confetti come in one frame.
  const award = standing || error ? given : undefined;
  const result = { ...props.result, par: par?.value ?? award?.par };
  const { options, seed, day, finished } = result;
  const [medal, targets] = [award?.medal, award?.targets ?? fixedTargets(options)];
  const goals = targets && goalsOf(options, targets);
  const rivals = useMemo(() => challengersOf(game), [game.races]);
  const rival = rivals.at(-1);
  const isLesson = finished && result.origin === "guided";
  const note = par && parNote(result, !!par.error);
  const isPending = finished && !isLesson && awaitsPar(result) && !par?.error;
  const isKnown = standing && award;

  useAfterGame(result);

  // A game that may have won a medal is not called a mere finish while that is worked out.
  const isAwaited = !award && !awardError && counts(result, !!standing?.isRepeat);
  const title = facts(
    (!isAwaited || standing?.isRecord) && headline(result, standing, medal),
    caption ?? variantName(options),
    day && date(day, "short"),
  );
  const icon = isLesson ? GraduationCap : Flag;
  const badge = (
    <Medal key={medal} medal={medal} icon={medal ? undefined : icon} decorative={!medal} />
  );
  const code = (
    <small class="muted" translate={false}>
      {makeDealCode(result)}
    </small>
  );
  return (
    <Finale title={t("result.title")} aside={code} onClose={goBack}>
      {(rival ? verdictOn(result, rival) === "won" : isCelebrated(result, standing, medal)) && (
        <Confetti />
      )}
      <div class="outcome solo-outcome">
        {rival ? (
          <RaceVerdict result={result} rival={rival}>
            <p class="eyebrow">
              {medal && badge}
              {title}
            </p>
            {note && <p class="muted">{note}</p>}
          </RaceVerdict>
        ) : (
          <div class="verdict" aria-live="polite" data-awaited={isAwaited || undefined}>
            {badge}
            <h2 class="eyebrow">{title}</h2>
            <p class="score" data-unit={finished && !isLesson ? unitOf(options) : undefined}>
              {isPending ? "…" : mainScore(result)}
            </p>
            {note && <p class="score-note">{note}</p>}
            <p class="muted">
              {!!error && t("result.unknownBest")}
              {standing && remark(result, standing, goals && award && nextGoal(goals, medal))}
            </p>
          </div>
        )}
        <div class="details">
          <TableNotices />
          {rivals.slice(0, -1).map((other, i) => (
            <RaceLine key={i} result={result} rival={other} />
          ))}
          {result.lineup && <p class="race-line">{roomTag(result.lineup)}</p>}
          <EarlierGame />
          <Disclosure title={t("stats.details")}>
            {props.children}
            <MedalTargets
              goals={goals}
              unit={unitOf(options)}
              earned={medal}
              next={isKnown && goals && nextStep(result, standing.isRepeat, medal, goals)}
            />
            <Button icon={RotateCcw} onClick={() => flow.play(options, seed)}>
              {t("result.sameDeal")}
            </Button>
          </Disclosure>
        </div>
        <Onward {...{ game, result, next }} isRace={!!rival} />
      </div>
    </Finale>
  );
}
