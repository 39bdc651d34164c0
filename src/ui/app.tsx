import "./colors.css";
import "./base.css";
// Makes every component redraw when a signal that it read changes.
import "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { address } from "../platform/history.ts";
import { parseAddress } from "../play/address.ts";
import { Problem } from "../play/problem.ts";
import type { Library } from "../play/storage/library.ts";
import { GameRoute } from "./game/route.tsx";
import { Home } from "./home/home.tsx";
import { RummyLesson } from "./lessons/rummy.tsx";
import { SetLesson } from "./lessons/set.tsx";
import { LibraryContext, useLibrary } from "./library.ts";
import { Guard } from "./pages/crash.tsx";
import { Help } from "./pages/help.tsx";
import { Message } from "./pages/message.tsx";
import { ReviewRoute } from "./review/route.tsx";
import { Suits } from "./rummy/suit.tsx";
import { Shapes } from "./set/face.tsx";
import { SettingsPage } from "./settings/settings.tsx";
import { describeProblem } from "./words/problems.ts";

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

function Screen(): JSX.Element | null {
  const { settings } = useLibrary();
  const route = useMemo(() => parseAddress(address.value), [address.value]);
  // Home and the games wait for the theme themselves, while their slots load.
  if (!settings.ready.value && "screen" in route && !["", "game"].includes(route.screen))
    return null;
  if (route instanceof Problem) return <Message text={describeProblem(route)} />;
  switch (route.screen) {
    case "":
      return <Home />;
    case "help":
      return <Help />;
    case "settings":
      return <SettingsPage />;
    case "learn/set":
      return <SetLesson />;
    case "learn/rummy":
      return <RummyLesson />;
    case "review":
      return <ReviewRoute id={route.id} />;
    case "game":
      return <GameRoute key={route.slot} request={route} />;
  }
}
