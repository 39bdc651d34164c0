import { ChevronRight, Reply } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { navigate } from "../../platform/history.ts";
import type { SoloResult } from "../../play/games/results.ts";
import type { AnyGame } from "../../play/games/save.ts";
import { MARKET, offersMarket } from "../../play/stats/offer.ts";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { useKept } from "../kit/use-kept.ts";
import { useFlow } from "../page/context.ts";
import { useOverview } from "../page/use-overview.ts";
import { AgainButton } from "./again.tsx";
import { DailyOnward } from "./daily.tsx";
import { ShareDialog } from "./share.tsx";

/** The deal that a game leads on to, in place of a random one. */
export interface Sequel {
  label: string;
  seed: string;
}

interface OnwardProps {
  game: AnyGame;
  result: SoloResult;
  isRace: boolean;
  next: Sequel | undefined;
}

/** A Result's one main action, over a row of lesser ones. */
export function Onward({ game, result, isRace, next }: OnwardProps): JSX.Element {
  const flow = useFlow();
  const overview = useOverview().value;
  const [isSharing, setSharing] = useState(false);
  const [answered, setAnswered] = useKept("answered", "");
  const { id, options, day, finished } = result;
  // Once the answer has been offered, the Result leads on as any other does.
  const owesAnswer = isRace && !game.races?.at(-1)?.isAnswer && answered !== id;
  const playOn = (): void => flow.play(options, next?.seed);
  const again = next?.label ?? t("result.again");
  const share = (): void => setSharing(true);
  const close = (): void => {
    setSharing(false);
    if (isRace) setAnswered(id);
  };
  const isPlain = options.game === "rummy" && !options.mode && finished && !day && !isRace;

  return (
    <div class="row onward">
      {isPlain && overview && offersMarket(overview) && (
        <div class="offer">
          <Button tone="link" onClick={() => flow.play(MARKET)}>
            {t("home.tryMarket")}
            <Icon of={ChevronRight} />
          </Button>
        </div>
      )}
      {owesAnswer && (
        <Button tone="primary" icon={Reply} onClick={share}>
          {t("race.answer")}
        </Button>
      )}
      {!owesAnswer &&
        (day ? (
          <DailyOnward result={result} />
        ) : (
          <AgainButton onDeal={playOn}>{again}</AgainButton>
        ))}
      {(owesAnswer || day) && <Button onClick={playOn}>{again}</Button>}
      <Button onClick={() => navigate(`#/review/${id}`)}>{t("result.review")}</Button>
      <Button onClick={share}>{t("share.share")}</Button>
      {isSharing && <ShareDialog game={game} result={result} onClose={close} />}
    </div>
  );
}
