import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { replaceAddress } from "../../platform/history.ts";
import { currentDay } from "../../platform/today.ts";
import { type DailyRequest, slotOf } from "../../play/address.ts";
import { dailyGame } from "../../play/daily.ts";
import { GameRoute } from "../game/route.tsx";
import { useLibrary } from "../library.ts";
import { Message } from "../pages/message.tsx";
import { RaceGate } from "../race/gate.tsx";
import { daily } from "../words/daily.ts";

/** The daily game of a date, or of the day on which this screen was opened. */
export function DailyRoute({ request }: { request: DailyRequest }): JSX.Element | null {
  const today = currentDay();
  const day = useMemo(() => request.day ?? today, [request]);
  const game = dailyGame(request.game, day, today);
  const slot = useLibrary().slot(slotOf(game));
  const slotRequest = useMemo(() => ({ slot: slot.name, race: request.race }), [slot, request]);
  const address = `#/daily/${request.game}${day === today ? "" : `?date=${day}`}`;

  // When the date turns, either way, the address takes the game's, so that a reload still finds it.
  useEffect(() => {
    if (day !== today && !request.day) replaceAddress(address);
  }, [today]);

  if (!slot.ready.value) return null;
  // After travel, or with the clock set back, a game can lie in the future. It still opens.
  if (day > today && !slot.session.value) return <Message text={daily.future(day)} />;
  return (
    <RaceGate deal={game} race={request.race} plainAddress={address}>
      <GameRoute key={slot.name} request={slotRequest} address={address} newGame={game} />
    </RaceGate>
  );
}
