import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { DEFAULT_RANKS } from "../../engine/index.ts";
import { replaceAddress } from "../../platform/history.ts";
import type { GameRequest } from "../../play/address.ts";
import { Confirm } from "../controls/confirm.tsx";
import { useLibrary } from "../library.ts";
import { RummyScreen } from "../rummy/screen.tsx";
import { SetScreen } from "../set/screen.tsx";
import { game } from "../words/game.ts";
import { NewerSave } from "./newer.tsx";

/** Shows the game that an address asks for, dealing it if the slot doesn't hold it. */
export function GameRoute({ request }: { request: GameRequest }): JSX.Element | null {
  const library = useLibrary();
  const slot = library.slot(request.slot);
  const session = slot.session.value;
  const ready = slot.ready.value && library.settings.ready.value;
  const satisfied = slot.satisfies(request);
  const mustAsk = !satisfied && !!session?.isUnderWay();
  const needsUpdate = !session && slot.trouble.value === "newer";

  function adopt(): void {
    replaceAddress(`#/${slot.name}`);
  }

  function deal(): void {
    slot.deal(request.options ?? { game: "rummy", ranks: DEFAULT_RANKS }, request.seed);
    adopt();
  }

  useLayoutEffect(() => {
    if (!ready || mustAsk || needsUpdate) return;
    if (satisfied) adopt();
    else deal();
  }, [ready, mustAsk, needsUpdate, satisfied, request]);

  if (needsUpdate) return <NewerSave onDeal={deal} />;
  if (!ready || !session || !(satisfied || mustAsk)) return null;
  const { view } = session.state.value;
  return (
    <>
      {view.game === "set" ? (
        <SetScreen key={session.id} slot={slot} session={session} view={view} />
      ) : (
        <RummyScreen key={session.id} slot={slot} session={session} view={view} />
      )}
      {mustAsk && <Confirm question={game.replace} onYes={deal} onNo={adopt} />}
    </>
  );
}
