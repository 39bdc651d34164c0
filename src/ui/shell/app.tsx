import "../kit/tokens.css";
import "../kit/base.css";
// Makes every component redraw when a signal that it read changes.
import "@preact/signals";
import type { JSX } from "preact";
import { loadAllRules } from "../../play/flow/request.ts";
import { Problem } from "../../play/game/problem.ts";
import { isAwaitingLanguage } from "../kit/language.ts";
import { type Services, ServicesContext, useFlow } from "../page/context.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { GameRoute } from "./game-route.tsx";
import { Guard } from "./guard.tsx";

/** Home, and the way to every screen but a table or a room. Any of them may show or start any game. */
const Pages = onDemand(
  async () => (await Promise.all([import("./pages.tsx"), loadAllRules()]))[0].Pages,
);

const RoomRoute = onDemand(async () => (await import("../room/route.tsx")).RoomRoute);

export function App(services: Services): JSX.Element {
  return (
    <ServicesContext.Provider value={services}>
      <Guard>
        <Screen />
      </Guard>
    </ServicesContext.Provider>
  );
}

function Screen(): JSX.Element | null {
  const route = useFlow().route.value;
  useFetchAhead(Pages);
  if (!route || isAwaitingLanguage.value) return null;
  if (route instanceof Problem) return <Pages route={route} />;
  if (route.screen === "room") return <RoomRoute route={route} />;
  return route.screen === "game" ? <GameRoute /> : <Pages route={route} />;
}
