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
import { lazy } from "./controls/lazy.tsx";
import { GameRoute } from "./game/route.tsx";
import { Guard } from "./guard.tsx";
import { LibraryContext } from "./library.ts";
import { Suits } from "./rummy/suit.tsx";
import { Shapes } from "./set/face.tsx";

const PAGES = {
  "": lazy("Home"),
  daily: lazy("Calendar"),
  help: lazy("Help"),
  "learn/rummy": lazy("RummyLesson"),
  "learn/set": lazy("SetLesson"),
  settings: lazy("SettingsPage"),
  stats: lazy("StatsPage"),
  train: lazy("TrainPage"),
};
const BadAddress = lazy("BadAddress");
const DailyRoute = lazy("DailyRoute");
const RaceGate = lazy("RaceGate");
const ReviewRoute = lazy("ReviewRoute");

export function App({ library }: { library: Library }): JSX.Element {
  return (
    <LibraryContext.Provider value={library}>
      <Guard>
        <Screen />
      </Guard>
      <svg class="artwork" aria-hidden="true">
        <Shapes />
        <Suits />
      </svg>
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
