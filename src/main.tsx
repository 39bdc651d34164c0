import { render } from "preact";
import { Database } from "./platform/database.ts";
import { keepOffline } from "./platform/offline.ts";
import { visible } from "./platform/visibility.ts";
import { Library } from "./play/storage/library.ts";
import { App } from "./ui/app.tsx";
import { followSettings } from "./ui/appearance.ts";
import { loadLater } from "./ui/controls/lazy.tsx";
import "./platform/install.ts";

const library = new Library(new Database());

// Hiding may be the app's last chance to store the clock; a tab that returns may have missed news.
visible.subscribe(() => library.sync());

followSettings(library.settings);
render(<App library={library} />, document.body);

// The first cards come first: the rest of the app and the service worker wait until they show.
void library
  .sync()
  .then(() => requestAnimationFrame(() => setTimeout(() => loadLater().then(keepOffline))));
