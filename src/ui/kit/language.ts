import { computed, effect, signal } from "@preact/signals";
import { isAtHand, LANGUAGES, loadMessages, locale, localeOf } from "../../locales/index.ts";
import { bestLanguage } from "../../locales/locale.ts";
import type { Preferences } from "../../play/storage/preferences.ts";

/** True while the app starts in a language that has yet to arrive. Nothing is drawn meanwhile. */
export const isAwaitingLanguage = signal(false);
/** Whether the language that is wanted could not be fetched. The last one then stays. */
export const languageFailed = signal(false);

/** Keeps the app in the language that was chosen, or else in the browser's. */
export function followLanguage(settings: Preferences): void {
  const browserTags = signal(navigator.languages);
  addEventListener("languagechange", () => {
    browserTags.value = navigator.languages;
  });
  // The browser's is fetched while the settings are being read, since it is most often the one.
  const wanted = computed(() =>
    bestLanguage([settings.current.value.language ?? "", ...browserTags.value], LANGUAGES),
  );

  effect(() => {
    const [language, tags] = [wanted.value, browserTags.value];
    let isWanted = true;

    function settle(hasArrived: boolean): void {
      if (!isWanted) return;
      if (hasArrived) locale.value = localeOf(language, tags);
      languageFailed.value = !hasArrived;
      isAwaitingLanguage.value = false;
    }

    const isStarting = !settings.ready.peek();
    if (isStarting && isAtHand(language)) settle(true);
    else {
      if (isStarting) isAwaitingLanguage.value = true;
      loadMessages(language).then(
        () => settle(true),
        () => settle(false),
      );
    }
    return () => {
      isWanted = false;
    };
  });

  effect(() => {
    const { language, direction } = locale.value;
    Object.assign(document.documentElement, { lang: language, dir: direction });
  });
}
