// Runs inline in the page, while the app's script is on its way. `build/page.ts` puts it there.

import { bestLanguage } from "../../locales/locale.ts";
import { warmDatabase } from "../../platform/database.ts";
import { showFirstHome } from "./first-home.ts";

/** The files that some starts need besides the entry. The build fills them in. */
declare const FILES: {
  home: string[];
  rummy: string[];
  socket: string;
  room: string[];
  lobby: string[];
  languages: string[];
  /** The file of any part of a translation, with a star for its name. */
  words: string;
};

const language = bestLanguage(navigator.languages, FILES.languages);
const isFront = (): boolean => location.hash.length <= "#/".length;

/** The entry would ask for these only once it had arrived itself. */
function preload(files: string[]): void {
  for (const href of files) {
    const kind = href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
    document.head.append(
      Object.assign(document.createElement("link"), kind, { href, crossOrigin: "" }),
    );
  }
}

function preloadWords(part: string): void {
  if (language !== "en") preload([FILES.words.replace("*", `${language}-${part}`)]);
}

function preloadScreen(): void {
  const screen = /^#\/(daily\/)?(rummy|room)/.exec(location.hash)?.[2] as
    | "rummy"
    | "room"
    | undefined;
  if (!screen) return;
  preloadWords(screen);
  preload(FILES[screen]);
  if (screen !== "room") return;
  // Any sooner, and the lobby would slow the entry down.
  document.head.lastChild?.addEventListener("load", () => preload(FILES.lobby));
  document.head.append(
    Object.assign(document.createElement("script"), { type: "module", src: FILES.socket }),
  );
}

function whenParsed(task: () => void): void {
  if (document.readyState !== "loading") task();
  // DOMContentLoaded would wait for the entry.
  else document.addEventListener("readystatechange", task, { once: true });
}

preloadWords("first");
preloadScreen();

// Only someone with no database is sure to have no game, and no language or theme of their own.
warmDatabase(() => {
  if (!isFront()) return;
  // Home has no Install in an installed app, nor on plain HTTP.
  const isAsBuilt = isSecureContext && !matchMedia("(display-mode: standalone)").matches;
  if (language === "en" && isAsBuilt) whenParsed(() => showFirstHome(isFront, preloadScreen));
  else preload(FILES.home);
});
