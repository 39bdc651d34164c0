import "../page/page.css";
import "./result.css";
import { Flag, Flame, RotateCcw, Share2, Star } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { date, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { goBack } from "../../platform/history.ts";
import { currentDay } from "../../platform/today.ts";
import { inWorkerOrHere } from "../../platform/worker/jobs.ts";
import { makeDealCode } from "../../play/games/codes.ts";
import { isSolo } from "../../play/games/list.ts";
import { fixedTargets } from "../../play/games/medals.ts";
import { type SoloResult, unitOf } from "../../play/games/results.ts";
import type { AnyGame, AnySession } from "../../play/games/save.ts";
import { Button } from "../kit/button.tsx";
import { Finale } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { Medal } from "../kit/medal.tsx";
import { useFlow } from "../page/context.ts";
import { useDays } from "../page/use-days.ts";
import { storedHook } from "../page/use-stored.ts";
import { EarlierGame } from "../table/earlier.tsx";
import { TableNotices } from "../table/notices.tsx";
import { madeUpTag } from "../words/daily.ts";
import { variantName } from "../words/names.ts";
import { score } from "../words/scores.ts";
import { AgainButton } from "./again.tsx";
import { Confetti } from "./confetti.tsx";
import { ShareDialog } from "./share.tsx";
import { MedalTargets } from "./targets.tsx";
import { useAfterGame } from "./use-after-game.ts";
import { againstBest, headline, nextStep } from "./verdict.ts";
import { Verdicts } from "./verdicts.tsx";

interface ResultProps {
  session: AnySession;
  /** The deal that it leads on to, in place of a random one. */
  next?: { label: string; seed: string };
  /** The game's own figures. */
  children: ComponentChildren;
}

const useStanding = storedHook((_, result: SoloResult) =>
  inWorkerOrHere(({ ledger }) => ledger.standing(result)),
);
const useAward = storedHook((_, result: SoloResult) =>
  inWorkerOrHere(({ ledger }) => ledger.award(result)),
);

/** The end of a game played alone. */
export function ResultScreen({ session, ...props }: ResultProps): JSX.Element | null {
  const { game, result } = session.state.value;
  return result && isSolo(result) ? <Outcome {...{ game, result }} {...props} /> : null;
}

function Outcome({
  game,
  result,
  next,
  children,
}: Omit<ResultProps, "session"> & { game: AnyGame; result: SoloResult }): JSX.Element {
  const flow = useFlow();
  const { options, seed, day, finished } = result;
  const [isSharing, setSharing] = useState(false);
  const { value: standing, error } = useStanding(result);
  const { value: award } = useAward(result);
  const [medal, targets] = [award?.medal, award?.targets ?? fixedTargets(options)];
  const comparison = standing && againstBest(result, standing);

  useAfterGame(result);

  const aside = day ? (
    <Streak result={result} />
  ) : (
    <small class="muted" translate={false}>
      {makeDealCode(result)}
    </small>
  );
  return (
    <Finale title={t("result.title")} aside={aside} onClose={goBack}>
      {(standing?.isRecord || medal === "gold") && <Confetti />}
      <div class="outcome">
        <div class="verdict" aria-live="polite">
          <Medal key={medal} medal={medal} icon={medal ? Star : Flag} decorative={!medal} />
          <h2 class="eyebrow">
            {facts(
              headline(result, standing, medal),
              day ? date(day, "short") : variantName(options),
            )}
          </h2>
          <p class="score" data-unit={finished ? unitOf(options) : undefined}>
            {finished ? score(result) : t("result.givenUp")}
          </p>
          <p class="muted">{error ? t("result.unknownBest") : comparison}</p>
        </div>
        <div class="details">
          <TableNotices />
          <Verdicts game={game} result={result} />
          {children}
          <MedalTargets
            targets={targets}
            unit={unitOf(options)}
            earned={medal}
            next={award && standing && nextStep(result, standing.isRepeat, medal, award.targets)}
          />
          <EarlierGame />
        </div>
        <div class="row onward">
          <AgainButton onDeal={() => flow.play(options, next?.seed)}>
            {next?.label ?? t("result.again")}
          </AgainButton>
          <Button icon={RotateCcw} onClick={() => flow.play(options, seed)}>
            {t("result.sameDeal")}
          </Button>
          <Button icon={Share2} onClick={() => setSharing(true)}>
            {t("share.share")}
          </Button>
        </div>
      </div>
      {isSharing && <ShareDialog game={game} result={result} onClose={() => setSharing(false)} />}
    </Finale>
  );
}

/** A day that was made up adds nothing to the streak, and says so in its place. */
function Streak({ result }: { result: SoloResult }): JSX.Element | null {
  const current = useDays()?.streaks(currentDay()).current;
  const madeUp = madeUpTag(result);
  if (madeUp) return <span class="chip">{madeUp}</span>;
  if (!current) return null;
  return (
    <span class="chip">
      <Icon of={Flame} />
      {t("daily.streak", { n: current })}
    </span>
  );
}
