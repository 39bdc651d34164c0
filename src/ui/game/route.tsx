// What both games use goes into the page. Left to the bundler, it would be a third file.
import "../../play/taps.ts";
import "../controls/reading.tsx";
import "../controls/use-card-focus.ts";
import "../controls/use-press.ts";
import "../controls/use-size.ts";
import "./clock.tsx";
import "./frame.tsx";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { DEFAULT_RANKS } from "../../engine/index.ts";
import { replaceAddress } from "../../platform/history.ts";
import type { GameRequest } from "../../play/address.ts";
import type { NewGame } from "../../play/session.ts";
import { useLibrary } from "../library.ts";
import { later, screens } from "../parts.ts";

const SetScreen = screens.set.lazy("SetScreen");
const RummyScreen = screens.rummy.lazy("RummyScreen");
const ConfirmNewGame = later.lazy("ConfirmNewGame");
const NewerSave = later.lazy("NewerSave");

interface GameRouteProps {
  request: GameRequest;
  /** What the address becomes once its query has done its work. */
  address: string;
  /** The only game that this slot can have, where that is fixed. */
  newGame?: NewGame;
}

/** Shows the game that an address asks for, dealing it if the slot doesn't hold it. */
export function GameRoute({ request, address, newGame }: GameRouteProps): JSX.Element | null {
  const library = useLibrary();
  const slot = library.slot(request.slot);
  // Fetched while storage answers.
  void screens[slot.name.includes("set") ? "set" : "rummy"].load();
  const session = slot.session.value;
  const ready = slot.ready.value && library.settings.ready.value;
  const satisfied = slot.satisfies(request);
  const mustAsk = !satisfied && !!session?.isUnderWay();
  const needsUpdate = !session && slot.trouble.value === "newer";

  const dropQuery = (): void => replaceAddress(address);

  function adopt(): void {
    if (request.race) slot.session.peek()?.race(request.race);
    dropQuery();
  }

  function deal(): void {
    if (newGame) slot.start(newGame);
    else slot.deal(request.options ?? { game: "rummy", ranks: DEFAULT_RANKS }, request.seed);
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
      {mustAsk && <ConfirmNewGame onYes={deal} onNo={dropQuery} />}
    </>
  );
}
