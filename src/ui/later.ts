// Everything that a game's first cards don't need. It loads as one file, just after they show.
// The other parts are named too, so that each stays one file with all that is used of it here.
export { keepOffline } from "../platform/offline.ts";
export * from "../play/storage/readers.ts";
export { Notices } from "./controls/notices.tsx";
export { UpdateButton } from "./controls/update-button.tsx";
export { Calendar } from "./daily/calendar.tsx";
export { DailyRoute } from "./daily/route.tsx";
export { Cues } from "./game/cues.ts";
export { ConfirmNewGame, Menu } from "./game/menu.tsx";
export { NewerSave } from "./game/newer.tsx";
export { ResultDialog } from "./game/result.tsx";
export { Home } from "./home/home.tsx";
export { RummyLesson } from "./lessons/rummy.tsx";
export { SetLesson } from "./lessons/set.tsx";
export { Crash } from "./pages/crash.tsx";
export { Help } from "./pages/help.tsx";
export { BadAddress } from "./pages/message.tsx";
export { RaceGate } from "./race/gate.tsx";
export { GhostBar } from "./race/ghost.tsx";
export { ReviewRoute } from "./review/route.tsx";
export { hintFor } from "./rummy/coach.ts";
export { LastChance } from "./rummy/last-chance.tsx";
export * from "./rummy/screen.tsx";
export * from "./set/screen.tsx";
export { Shelf } from "./set/shelf.tsx";
export { SettingsPage } from "./settings/settings.tsx";
export { StatsPage } from "./stats/stats.tsx";
export { TrainPage } from "./train/train.tsx";
