// The browser offers to install the app only once, and perhaps before Home has been fetched.
import "./platform/install.ts";
import { signal } from "@preact/signals";
import { render } from "preact";
import { Database } from "./platform/database.ts";
import { onGesture } from "./platform/gestures.ts";
import { address, isFreshStart, navigate, replaceAddress } from "./platform/history.ts";
import { readKeyLayout } from "./platform/keyboard.ts";
import { keepOffline } from "./platform/offline.ts";
import { storeBeforeReload } from "./platform/reload.ts";
import { visible } from "./platform/visibility.ts";
import { inWorkerOrHere } from "./platform/worker/jobs.ts";
import { resumeImport } from "./platform/worker/resume-import.ts";
import { Flow } from "./play/flow/flow.ts";
import { Library } from "./play/storage/library.ts";
import { Repository } from "./play/storage/repository.ts";
import { followSettings } from "./ui/kit/appearance.ts";
import { afterFirstScreen } from "./ui/kit/first-screen.ts";
import { loadFont } from "./ui/kit/font.ts";
import { followLanguage } from "./ui/kit/language.ts";
import { guardAgainstStrayTaps } from "./ui/kit/stray-taps.ts";
import { surviveTranslation } from "./ui/kit/translation.ts";
import { App } from "./ui/shell/app.tsx";
import { isTableInView } from "./ui/table/in-view.ts";

const database = new Database();
const library = new Library(new Repository(database));
const touches = signal(0);
const flow = new Flow(library, {
  address,
  isFreshStart,
  navigate,
  replaceAddress,
  isInView: isTableInView,
  touches,
  drawSeed: (options) => inWorkerOrHere((jobs) => jobs.drawSeed(options)),
});

// Hiding may be the app's last chance to store the clock; a window that returns may have missed news.
document.addEventListener("visibilitychange", () => {
  if (visible.peek()) flow.playHere();
  void library.sync();
});
onGesture(() => touches.value++);
addEventListener("focus", () => flow.playHere());
addEventListener("pagehide", ({ persisted }) => {
  if (persisted)
    database.freezeUntil(new Promise((thaw) => addEventListener("pageshow", thaw, { once: true })));
});
// A game that storage has not taken exists only in this tab, so the browser asks before closing it.
library.unsavedSlots.subscribe((slots) => {
  window.onbeforeunload = slots.length > 0 ? () => true : null;
});

storeBeforeReload(() => library.storeAll());
followSettings(library.settings);
followLanguage(library.settings);
surviveTranslation(document.body);
guardAgainstStrayTaps();
render(<App library={library} flow={flow} />, document.body);
afterFirstScreen(loadFont);
afterFirstScreen(readKeyLayout);
afterFirstScreen(keepOffline);
afterFirstScreen(() => resumeImport(library.repository));
