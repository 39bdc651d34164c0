import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { SoloOptions } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { isNewTo } from "../../play/storage/experience.ts";
import { useLibrary } from "../page/context.ts";
import { SetRule } from "../set-game/set-rule.tsx";
import { useModeRule } from "../table/mode-rule.tsx";

/** Classic and plain Rummy have no rule on their tables, since a guided game teaches them. A race can't. */
export function Basics({
  session,
  options: { game, mode = "classic" },
}: {
  session: AnySession;
  options: SoloOptions;
}): ComponentChildren {
  const { settings } = useLibrary();
  const [isNewcomer] = useState(() => isNewTo(settings.current.peek(), game));
  const rule = game === "set" ? <SetRule mode="classic" /> : <p>{t("rummy.rule.basics")}</p>;
  const { panel } = useModeRule(session, rule);
  return isNewcomer && mode === "classic" && panel;
}
