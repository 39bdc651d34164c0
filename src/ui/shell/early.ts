// Runs inline in the page, while the app's script is on its way. `build/page.ts` puts it there.

import { bestLanguage } from "../../locales/locale.ts";
import { warmDatabase } from "../../platform/database.ts";
import { showFirstHome } from "./first-home.ts";

/** The files that some starts need besides the entry. The build fills them in. */
declare const FILES: {
  home: string[];
  rummy: string[];
  words: Record<string, { first?: string[]; rummy?: string[] }>;
};

const language = bestLanguage(navigator.languages, Object.keys(FILES.words));
const words = FILES.words[language];
const isFront = (): boolean => location.hash.length <= "#/".length;

/** The entry would ask for these only once it had arrived itself. */
function preload(files: string[] = []): void {
  for (const href of files) {
    const kind = href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
    document.head.append(
      Object.assign(document.createElement("link"), kind, { href, crossOrigin: "" }),
    );
  }
}

function preloadTable(): void {
  if (!/^#\/(daily\/)?rummy/.test(location.hash)) return;
  preload(FILES.rummy);
  preload(words?.rummy);
}

function whenParsed(task: () => void): void {
  if (document.readyState !== "loading") task();
  // DOMContentLoaded would wait for the entry.
  else document.addEventListener("readystatechange", task, { once: true });
}

preload(words?.first);
preloadTable();

// Only someone with no database is sure to have no game, and no language or theme of their own.
warmDatabase(() => {
  if (!isFront()) return;
  // Home has no Install in an installed app, nor on plain HTTP.
  const isAsBuilt = isSecureContext && !matchMedia("(display-mode: standalone)").matches;
  if (language === "en" && isAsBuilt) whenParsed(() => showFirstHome(isFront, preloadTable));
  else preload(FILES.home);
});
