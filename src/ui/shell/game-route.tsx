import type { JSX } from "preact";
import { date } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Obstacle } from "../../play/flow/request.ts";
import { Button } from "../kit/button.tsx";
import { Confirm } from "../kit/confirm.tsx";
import { useFlow } from "../page/context.ts";
import { Fault } from "../page/fault.tsx";
import { Message } from "../page/message.tsx";
import { DealCode } from "../table/deal-code.tsx";
import { ofFriend } from "../words/race.ts";
import { NewerSave } from "./newer.tsx";
import { GameScreen } from "./screens.tsx";

/** Draws whatever the flow has made of a game's address. */
export function GameRoute(): JSX.Element | null {
  const flow = useFlow();
  const [session, question, obstacle] = [
    flow.session.value,
    flow.question.value,
    flow.obstacle.value,
  ];
  if (obstacle) return <Obstructed obstacle={obstacle} />;
  if (flow.needsUpdate.value) return <NewerSave onDeal={() => flow.accept()} />;
  if (!session) return null;
  return (
    <>
      <GameScreen session={session} as="Table" />
      {question && (
        <Confirm
          question={{
            title: question.race
              ? t("race.replaceTitle", ofFriend(question.race.name))
              : t("menu.replaceTitle"),
            body: t("menu.replaceBody"),
            yes: t("menu.replaceYes"),
            no: t("menu.keepPlaying"),
          }}
          onYes={() => flow.accept()}
          onNo={() => flow.decline()}
        />
      )}
    </>
  );
}

function Obstructed({ obstacle }: { obstacle: Obstacle }): JSX.Element {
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
