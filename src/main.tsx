import { render } from "preact";
import { Database } from "./platform/database.ts";
import { Library } from "./play/storage/library.ts";
import { App } from "./ui/app.tsx";
import { followSettings } from "./ui/appearance.ts";
import { firstScreen } from "./ui/controls/main.tsx";
import { later, screens } from "./ui/parts.ts";
// The browser may offer to install before Home has loaded.
import "./platform/install.ts";
import type { Readers } from "./play/storage/synced.ts";

const database = new Database();
// Asking also opens the database, while the rest of the start goes on.
const isEmpty = database.isBlank();
// Once the service worker has the app, nothing comes over the network, and nothing need be put off.
const isBlank = navigator.serviceWorker?.controller ? Promise.resolve(false) : isEmpty;

async function loadReaders(): Promise<Readers> {
  if (await isBlank) await firstScreen;
  return import("./play/storage/readers.ts");
}

const library = new Library(database, loadReaders(), isBlank);

// Hiding may be the app's last chance to store the clock; a tab that returns may have missed news.
document.addEventListener("visibilitychange", () => library.sync());

addEventListener("pagehide", ({ persisted }) => {
  if (persisted)
    database.freezeUntil(new Promise((thaw) => addEventListener("pageshow", thaw, { once: true })));
});

followSettings(library.settings);
render(<App library={library} />, document.body);

// All else waits for the first screen. Once loaded, it can't be lost to an update in another tab.
void firstScreen.then(async () => {
  const [rest] = await Promise.all([later.load(), screens.set.load(), screens.rummy.load()]);
  if (rest !== "failed") await rest.keepOffline();
});
