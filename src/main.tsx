import { render } from "preact";
import { Database } from "./platform/database.ts";
import { keepOffline } from "./platform/offline.ts";
import { visible } from "./platform/visibility.ts";
import { Library } from "./play/storage/library.ts";
import { App } from "./ui/app.tsx";
import { followSettings } from "./ui/appearance.ts";

const library = new Library(new Database());

// Hiding may be the app's last chance to store the clock; a tab that returns may have missed news.
visible.subscribe(() => library.sync());

followSettings(library.settings);
render(<App library={library} />, document.body);
void keepOffline();
