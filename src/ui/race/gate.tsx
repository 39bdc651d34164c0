import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { replaceAddress } from "../../platform/history.ts";
import { makeDealCode, type NamedDeal } from "../../play/codes.ts";
import { readRace } from "../../play/race.ts";
import type { Race } from "../../play/save.ts";
import { Button } from "../controls/button.tsx";
import { Page, Panel } from "../controls/page.tsx";
import { DealCode } from "../game/deal-code.tsx";
import { race as words } from "../words/race.ts";

interface RaceGateProps {
  deal: NamedDeal;
  race: Race | undefined;
  /** The same deal without the race. */
  plainAddress: string;
  children: JSX.Element;
}

/** Lets a link through to its game only if the race in it replays. */
export function RaceGate({ deal, race, plainAddress, children }: RaceGateProps): JSX.Element {
  const ghost = useMemo(() => race && readRace(deal, race), [makeDealCode(deal), race]);
  if (typeof ghost !== "string") return children;
  return (
    <Page title={words.title}>
      <Panel>
        <p role="alert">{words.faults[ghost]}</p>
        <DealCode deal={deal} />
        <Button tone="primary" onClick={() => replaceAddress(plainAddress)}>
          {words.playDeal}
        </Button>
      </Panel>
    </Page>
  );
}
