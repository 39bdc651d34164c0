import "./screen.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { goBackOr } from "../../platform/history.ts";
import type { RoomClient } from "../../play/rooms/client/room-client.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { Page } from "../page/page.tsx";
import { Seated } from "./seated.tsx";

const ShutOut = onDemand(async () => (await import("./endings.tsx")).ShutOut);

export function RoomScreen({ client }: { client: RoomClient }): JSX.Element | null {
  const [ending, room] = [client.ending.value, client.room.value];
  useFetchAhead(ShutOut);
  useEffect(() => {
    if (ending === "left") goBackOr("#/friends");
  }, [ending]);

  if (ending === "left") return null;
  if (room && !ending) return <Seated client={client} room={room} />;
  const reason = ending ?? client.outage.value;
  return reason ? <ShutOut client={client} reason={reason} /> : <Joining />;
}

/** A server that answers by then is spared a screen that would only flash. */
const QUICK_MS = 400;

function Joining(): JSX.Element | null {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), QUICK_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isSlow) return null;
  return (
    <Page title={t("room.title", { isMine: false })}>
      <p class="joining muted" role="status">
        {t("room.joining")}
      </p>
    </Page>
  );
}
