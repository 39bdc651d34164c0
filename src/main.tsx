import { render } from "preact";
import { Database } from "./platform/database.ts";
import { visible } from "./platform/visibility.ts";
import { Library } from "./play/storage/library.ts";
import { App } from "./ui/app.tsx";
import { followSettings } from "./ui/appearance.ts";
import { firstScreen } from "./ui/controls/main.tsx";
import { later, screens } from "./ui/parts.ts";
import "./platform/install.ts";

const library = new Library(new Database());

// Hiding may be the app's last chance to store the clock; a tab that returns may have missed news.
visible.subscribe(() => library.sync());

followSettings(library.settings);
render(<App library={library} />, document.body);

// All else waits for the first screen. Once loaded, it can't be lost to an update in another tab.
void firstScreen
  .then(() => Promise.all([later, screens.set, screens.rummy].map((part) => part.load())))
  .then(() => import("./platform/offline.ts"))
  .then(({ keepOffline }) => keepOffline());
