import type { JSX } from "preact";
import { exactDuration, exactTime } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { inWorkerOrHere } from "../../platform/worker/jobs.ts";
import { type Split, splitAgainst, splitsAgainst } from "../../play/games/pace.ts";
import type { Result } from "../../play/games/results.ts";
import type { AnySession } from "../../play/games/save.ts";
import { ifReadable } from "../../play/storage/formats.ts";
import { FigureTable } from "../kit/figure-table.tsx";
import { Panel } from "../kit/panel.tsx";
import { storedHook } from "../page/use-stored.ts";

const NONE = "–";

export interface Splits {
  finds: Split[];
  /** Two games need not have as many finds, so their ends are compared too. */
  end: Split | undefined;
  /** Whether the game is itself the best, and so is set against the next. */
  isBest: boolean;
}

const useRival = storedHook(async (library, result: Result | undefined) => {
  if (!result) return undefined;
  const { best, previousBest } = await inWorkerOrHere(({ ledger }) => ledger.standing(result));
  const session = previousBest && ifReadable(await library.game(previousBest.id));
  return session && { ...session.state.peek(), isBest: best?.id === result.id };
});

/** An ended game against the best of the player's others, if there is one. */
export function useSplits(session: AnySession): Splits | undefined {
  const { game, result } = session.state.value;
  const rival = useRival(result).value;
  if (!result || !rival?.result) return undefined;
  return {
    finds: splitsAgainst(game, rival.game),
    end: result.finished ? splitAgainst(result.elapsed, rival.result.elapsed) : undefined,
    isBest: rival.isBest,
  };
}

export function SplitsPanel({ finds, end, isBest }: Splits): JSX.Element {
  const rows = finds.map((split, i) => [i + 1, ...figuresOf(split)] as const);
  return (
    <Panel title={t("splits.title", { isBest })}>
      <FigureTable
        columns={[
          t("splits.find"),
          t("splits.time"),
          t("splits.best", { isBest }),
          t("splits.gap"),
        ]}
        rows={end ? [...rows, [t("splits.end"), ...figuresOf(end)]] : rows}
      />
    </Panel>
  );
}

function figuresOf({ time, other, gap }: Split): (string | JSX.Element)[] {
  if (other === undefined || gap === undefined) return [exactTime(time), NONE, NONE];
  const sign = Math.sign(gap);
  return [
    exactTime(time),
    exactTime(other),
    <b key="gap" class="split-gap" data-sign={sign}>
      {t("splits.signed", { sign, time: exactDuration(Math.abs(gap)) })}
    </b>,
  ];
}
