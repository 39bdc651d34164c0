// Only what opens the socket. The screens are fetched while it waits for the server.
import type { JSX } from "preact";
import { Problem } from "../../play/game/problem.ts";
import { parseRoomCode } from "../../play/rooms/code.ts";
import { useFlow, useLibrary } from "../page/context.ts";
import { onDemand } from "../page/on-demand.tsx";
import { visit } from "./visit.ts";

const Mistyped = onDemand(async () => (await import("./endings.tsx")).Mistyped);
const RoomScreen = onDemand(async () => (await import("./screen.tsx")).RoomScreen);

export function RoomRoute({ route }: { route: { code: string } }): JSX.Element {
  const services = { library: useLibrary(), flow: useFlow() };
  const code = parseRoomCode(route.code);
  if (code instanceof Problem) return <Mistyped problem={code} />;
  const client = visit(code, services);
  return <RoomScreen key={client} client={client} />;
}
