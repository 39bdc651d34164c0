import { t } from "../../locales/index.ts";
import { isolate } from "../../locales/locale.ts";
import { tidyName } from "../../play/links/name.ts";

/** A friend in a sentence. The name is isolated in case it is written from right to left. */
export function ofFriend(given: string): { name: string; named: boolean } {
  const name = tidyName(given);
  return { name: name ? isolate(name) : t("race.aFriend"), named: name !== "" };
}
