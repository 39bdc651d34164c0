import "./room.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { goBackOr } from "../../platform/history.ts";
import { Problem } from "../../play/game/problem.ts";
import { parseRoomCode } from "../../play/rooms/code.ts";
import { holdFirstScreen } from "../kit/first-screen.ts";
import { useFlow, useLibrary } from "../page/context.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { Page } from "../page/page.tsx";
import { Seated } from "./seated.tsx";
import { visit } from "./visit.ts";

const Mistyped = onDemand(async () => (await import("./endings.tsx")).Mistyped);
const ShutOut = onDemand(async () => (await import("./endings.tsx")).ShutOut);

/** `given` is the code as the address has it. */
export function RoomRoute({ given }: { given: string }): JSX.Element {
  const code = parseRoomCode(given);
  return code instanceof Problem ? <Mistyped problem={code} /> : <Room key={code} code={code} />;
}

function Room({ code }: { code: string }): JSX.Element | null {
  const services = { library: useLibrary(), flow: useFlow() };
  const client = useMemo(() => visit(code, services), []);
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

function Joining(): JSX.Element {
  // The font and the offline copy would share the line with the socket.
  const release = useMemo(holdFirstScreen, []);
  useLayoutEffect(() => release, []);
  return (
    <Page title={t("room.title", { isMine: false })}>
      <p class="joining muted" role="status">
        {t("room.joining")}
      </p>
    </Page>
  );
}
