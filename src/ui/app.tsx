import "./colors.css";
import "./base.css";
// Makes every component redraw when a signal that it read changes.
import "@preact/signals";
import { h, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { address } from "../platform/history.ts";
import { makeAddress, parseAddress } from "../play/address.ts";
import { Problem } from "../play/problem.ts";
import type { Library } from "../play/storage/library.ts";
import { GameRoute } from "./game/route.tsx";
import { Guard } from "./guard.tsx";
import { LibraryContext } from "./library.ts";
import { later } from "./parts.ts";

const PAGES = {
  "": later.lazy("Home"),
  daily: later.lazy("Calendar"),
  help: later.lazy("Help"),
  "learn/rummy": later.lazy("RummyLesson"),
  "learn/set": later.lazy("SetLesson"),
  settings: later.lazy("SettingsPage"),
  stats: later.lazy("StatsPage"),
  train: later.lazy("TrainPage"),
};
const BadAddress = later.lazy("BadAddress");
const DailyRoute = later.lazy("DailyRoute");
const RaceGate = later.lazy("RaceGate");
const ReviewRoute = later.lazy("ReviewRoute");

export function App({ library }: { library: Library }): JSX.Element {
  return (
    <LibraryContext.Provider value={library}>
      <Guard>
        <Screen />
      </Guard>
    </LibraryContext.Provider>
  );
}

function Screen(): JSX.Element {
  const route = useMemo(() => parseAddress(address.value), [address.value]);
  if (route instanceof Problem) return <BadAddress problem={route} />;
  if (route.screen === "review") return <ReviewRoute id={route.id} />;
  if (route.screen === "dailyGame") return <DailyRoute request={route} />;
  if (route.screen !== "game") return h(PAGES[route.screen], {});

  const { slot, options, seed, race } = route;
  const game = <GameRoute key={slot} request={route} address={`#/${slot}`} />;
  if (!options || !seed || !race) return game;
  return (
    <RaceGate deal={{ options, seed }} race={race} plainAddress={makeAddress({ options, seed })}>
      {game}
    </RaceGate>
  );
}
