import "../kit/tokens.css";
import "../kit/base.css";
// Makes every component redraw when a signal that it read changes.
import "@preact/signals";
import { h, type JSX } from "preact";
import { Problem } from "../../play/game/problem.ts";
import { isAwaitingLanguage } from "../kit/language.ts";
import { type Services, ServicesContext, useFlow } from "../page/context.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { GameRoute } from "./game-route.tsx";
import { Guard } from "./guard.tsx";
import { SCREENS } from "./screens.tsx";

const PAGES = {
  "": onDemand(async () => (await import("../home/home.tsx")).Home),
  about: onDemand(async () => (await import("../about/about.tsx")).AboutPage),
  daily: onDemand(async () => (await import("../daily/daily.tsx")).DailyPage),
  help: onDemand(async () => (await import("../help/help.tsx")).Help),
  ladder: onDemand(async () => (await import("../modes/ladder.tsx")).LadderPage),
  settings: onDemand(async () => (await import("../settings/settings.tsx")).SettingsPage),
  stats: onDemand(async () => (await import("../stats/stats.tsx")).StatsPage),
  steps: onDemand(async () => (await import("../steps/steps.tsx")).StepsPage),
  train: onDemand(async () => (await import("../train/train.tsx")).TrainPage),
};

const BadAddress = onDemand(async () => (await import("./obstacles.tsx")).BadAddress);
const EndedGame = onDemand(async () => (await import("./ended-game.tsx")).EndedGame);
const SetModeLesson = onDemand(async () => (await import("../lessons/set-mode.tsx")).SetModeLesson);

/** The likeliest come first. */
const FROM_A_PAGE = [
  SCREENS.rummy.Table,
  ...[SCREENS.set, SCREENS.rummy].flatMap(({ Modes, Lesson }) => [Modes, Lesson]),
  ...Object.values(PAGES),
  ...[SCREENS.computer, SCREENS.together].flatMap(({ Modes, Table }) => [Modes, Table]),
];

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
  const isAtTable = !route || (!(route instanceof Problem) && route.screen === "game");
  useFetchAhead(...(isAtTable ? [PAGES[""]] : FROM_A_PAGE));
  if (!route || isAwaitingLanguage.value) return null;
  if (route instanceof Problem) return <BadAddress problem={route} />;
  switch (route.screen) {
    case "game":
      return <GameRoute />;
    case "result":
      return <EndedGame id={route.id} as="Table" />;
    case "review":
      return <EndedGame id={route.id} as="Review" />;
    case "learn":
      return h(SCREENS[route.game].Lesson, {});
    case "learnMode":
      return <SCREENS.rummy.Lesson key={route.mode} mode={route.mode} />;
    case "learnSetMode":
      return <SetModeLesson key={route.mode} mode={route.mode} />;
    case "modes":
      return h(SCREENS[route.game].Modes, {});
    default:
      return h(PAGES[route.screen], {});
  }
}
