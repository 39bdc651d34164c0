// What stands between an address and its game.

import type { JSX } from "preact";
import { date } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Obstacle } from "../../play/flow/request.ts";
import type { Problem } from "../../play/game/problem.ts";
import type { GameRequest } from "../../play/links/address.ts";
import { Button } from "../kit/button.tsx";
import { Confirm } from "../kit/confirm.tsx";
import { useFlow } from "../page/context.ts";
import { Fault } from "../page/fault.tsx";
import { Message } from "../page/message.tsx";
import { DealCode } from "../table/deal-code.tsx";
import { describeProblem } from "../words/problems.ts";
import { ofFriend } from "../words/race.ts";

export function BadAddress({ problem }: { problem: Problem }): JSX.Element {
  return <Message text={describeProblem(problem)} />;
}

export function Obstructed({
  obstacle,
}: {
  obstacle: Exclude<Obstacle, { kind: "unloaded" }>;
}): JSX.Element {
  const flow = useFlow();
  if (obstacle.kind === "future")
    return <Message text={t("daily.future", { date: date(obstacle.day) })} />;
  return (
    <Fault title={t("race.cannot")} text={t(`race.fault.${obstacle.fault}`)}>
      <DealCode deal={obstacle.deal} />
      <Button tone="primary" onClick={() => flow.dropRace()}>
        {t("race.playDeal")}
      </Button>
    </Fault>
  );
}

/** Asks before a deal replaces a game that has moves. */
export function ReplaceQuestion({ request }: { request: GameRequest }): JSX.Element {
  const flow = useFlow();
  return (
    <Confirm
      question={{
        title: request.race
          ? t("race.replaceTitle", ofFriend(request.race.name))
          : t("menu.replaceTitle"),
        body: t(request.game === "computer" ? "menu.lossBody" : "menu.replaceBody"),
        yes: t("menu.replaceYes"),
        no: t("menu.keepPlaying"),
      }}
      onYes={() => flow.accept()}
      onNo={() => flow.decline()}
    />
  );
}
