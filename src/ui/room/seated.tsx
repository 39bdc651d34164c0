import { ChevronLeft, EllipsisVertical } from "@lucide/icons";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { locale, t } from "../../locales/index.ts";
import { goBack, keep } from "../../platform/history.ts";
import { stayAwake } from "../../platform/wake-lock.ts";
import type { RoomClient } from "../../play/rooms/client/room-client.ts";
import type { RoomView } from "../../play/rooms/view.ts";
import { IconButton } from "../kit/button.tsx";
import { useKept } from "../kit/use-kept.ts";
import { RoomContext, type RoomShell } from "../members/context.ts";
import { isAtStake } from "../members/state.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { Lobby } from "./lobby.tsx";
import type { Sheet } from "./menu.tsx";
import { Notice } from "./notice.tsx";

const Playing = onDemand(async () => (await import("./playing.tsx")).Playing);
const Menu = onDemand(async () => (await import("./menu.tsx")).Menu);

/** The lobby, or else the game from its countdown until the player puts its Result away. */
export function Seated({ client, room }: { client: RoomClient; room: RoomView }): JSX.Element {
  const [sheet, setSheet] = useState<Sheet>();
  const [numberShown, setNumberShown] = useKept("game", 0);
  const [view, game] = [room.game, client.game.value];
  const isInGame = !!view && (!view.isOver || view.number === numberShown);
  useFetchAhead(Playing, Menu);
  useEffect(stayAwake, []);

  function show(number: number): void {
    // The lobby and the games share one entry in the history, and must not share its place.
    if (number !== numberShown) keep("scroll", 0);
    setNumberShown(number);
  }

  useLayoutEffect(() => {
    if (view && !view.isOver) show(view.number);
    setSheet(undefined);
  }, [view?.number, view?.isOver]);

  const shell = useMemo(
    (): RoomShell => ({
      client,
      back: <IconButton icon={ChevronLeft} label={t("app.back")} onClick={goBack} />,
      corner: (
        <IconButton
          icon={EllipsisVertical}
          label={t("table.menu")}
          onClick={() => setSheet("menu")}
        />
      ),
      end: () => setSheet("end"),
      leave: () =>
        isAtStake(client.room.peek(), client.you.peek()) ? setSheet("leave") : client.leave(),
    }),
    [locale.value],
  );

  function putResultAway(): void {
    // Or the last guest's Rematch would start the old game while the host is choosing a new one.
    if (view && client.isHost.value && client.me.value?.isReady)
      client.send({ type: "ready", game: view.number, isReady: false });
    show(0);
  }

  const showResult = !isInGame && view && game ? () => show(view.number) : undefined;

  return (
    <RoomContext.Provider value={shell}>
      {!isInGame && <Lobby room={room} />}
      {isInGame && game && <Playing key={game} game={game} onAnother={putResultAway} />}
      {sheet && <Menu room={room} sheet={sheet} onSheet={setSheet} onResult={showResult} />}
      <Notice />
    </RoomContext.Provider>
  );
}
