import { h, type JSX } from "preact";
import { SET_MODE_NAMES } from "../../engine/index.ts";
import { Problem } from "../../play/game/problem.ts";
import { WAYS } from "../../play/learn/way-names.ts";
import type { Route } from "../../play/links/address.ts";
import { Home } from "../home/home.tsx";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { ForesightScreen, ShelvedScreen, TABLES } from "./tables.tsx";

const PAGES = {
  about: onDemand(async () => (await import("../about/about.tsx")).AboutPage),
  daily: onDemand(async () => (await import("../daily/daily.tsx")).DailyPage),
  friends: onDemand(async () => (await import("../friends/friends.tsx")).FriendsPage),
  help: onDemand(async () => (await import("../help/help.tsx")).Help),
  ladder: onDemand(async () => (await import("../modes/ladder.tsx")).LadderPage),
  learn: onDemand(async () => (await import("../learn/learn.tsx")).LearnPage),
  settings: onDemand(async () => (await import("../settings/settings.tsx")).SettingsPage),
  stats: onDemand(async () => (await import("../stats/stats.tsx")).StatsPage),
  steps: onDemand(async () => (await import("../steps/steps.tsx")).StepsPage),
  train: onDemand(async () => (await import("../train/train.tsx")).TrainPage),
};

const MODES = {
  set: onDemand(async () => (await import("../modes/set.tsx")).SetModes),
  rummy: onDemand(async () => (await import("../modes/rummy.tsx")).RummyModes),
  together: onDemand(async () => (await import("../modes/together.tsx")).TogetherModes),
  computer: onDemand(async () => (await import("../modes/computer.tsx")).ComputerModes),
};

const MarketLesson = onDemand(async () => (await import("../lessons/market.tsx")).MarketLesson);
const SetModeLesson = onDemand(async () => (await import("../lessons/set-mode.tsx")).SetModeLesson);
const WayLesson = onDemand(async () => (await import("../learn/way.tsx")).WayLesson);
const WarmUp = onDemand(async () => (await import("../learn/warm-up.tsx")).WarmUpScreen);
const BadAddress = onDemand(async () => (await import("./obstacles.tsx")).BadAddress);
const EndedGame = onDemand(async () => (await import("./ended-game.tsx")).EndedGame);

/** The likeliest come first. */
const AHEAD = [
  TABLES.rummy,
  ShelvedScreen,
  ...Object.values(MODES),
  ...Object.values(PAGES),
  ForesightScreen,
  TABLES.computer,
  TABLES.together,
];

/** The flow takes `set` and `rummy` to their guided games, so they never come here. */
function Lesson({ topic }: { topic: string }): JSX.Element {
  const setMode = SET_MODE_NAMES.find((name) => name === topic);
  const way = WAYS.find((name) => name === topic);
  if (!topic) return <PAGES.learn />;
  if (topic === "warm-up") return <WarmUp />;
  if (way) return <WayLesson way={way} />;
  if (topic === "foresight") return <PAGES.ladder />;
  if (topic === "market") return <MarketLesson />;
  if (setMode) return <SetModeLesson mode={setMode} />;
  return <BadAddress problem={new Problem("address", `#/learn/${topic}`)} />;
}

export function Pages({
  route,
}: {
  route: Exclude<Route, { screen: "game" | "room" }> | Problem;
}): JSX.Element {
  useFetchAhead(...AHEAD);
  if (route instanceof Problem) return <BadAddress problem={route} />;
  switch (route.screen) {
    case "result":
      return <EndedGame id={route.id} as="Table" />;
    case "review":
      return <EndedGame id={route.id} as="Review" />;
    case "learn":
      return <Lesson key={route.topic} topic={route.topic} />;
    case "modes":
      return h(MODES[route.game], {});
    case "":
      return <Home />;
    default:
      return h(PAGES[route.screen], {});
  }
}
