import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { RummyMode } from "../../play/rummy/options.ts";
import { isNewTo } from "../../play/storage/experience.ts";
import { useLibrary } from "../page/context.ts";

/** What a mode changes. Someone who has played no Rummy is told the goal and the melds first. */
export function RummyRule({ mode }: { mode: RummyMode }): JSX.Element {
  const { settings } = useLibrary();
  // It holds for the sitting, since a shorter rule would move the cards.
  const [isNewcomer] = useState(() => isNewTo(settings.current.peek(), "rummy"));
  return (
    <>
      {isNewcomer && <p>{t("rummy.rule.basics")}</p>}
      <p>{sentences(t("rummy.rule.market"), mode === "foresight" && t("rummy.rule.foresight"))}</p>
    </>
  );
}
