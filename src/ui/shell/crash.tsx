import { Settings } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { goHome } from "../../platform/history.ts";
import { randomSeed } from "../../play/game/seeds.ts";
import { startSession } from "../../play/games/save.ts";
import { Button, LinkButton } from "../kit/button.tsx";
import { useFlow } from "../page/context.ts";
import { Fault } from "../page/fault.tsx";
import { onDemand } from "../page/on-demand.tsx";

const Export = onDemand(async () => (await import("../settings/export.tsx")).Export);

export function Crash({ error, retry }: { error: unknown; retry(): void }): JSX.Element {
  const slot = useFlow().slot.value;
  const session = slot?.session.value;
  // A day's slot is for that day's deal alone.
  const options = session?.day ? undefined : session?.options;

  function startAnother(): void {
    if (options) slot?.seat(startSession({ options, seed: randomSeed(), origin: "random" }));
    retry();
  }

  function leave(): void {
    goHome();
    retry();
  }

  return (
    <Fault title={t("crash.title")} text={t("crash.body")}>
      <Button tone="primary" onClick={leave}>
        {t("crash.home")}
      </Button>
      {options && <Button onClick={startAnother}>{t("crash.newGame")}</Button>}
      <Export />
      <LinkButton tone="quiet" icon={Settings} href="#/settings">
        {t("page.settings")}
      </LinkButton>
      <small class="muted">{String(error)}</small>
    </Fault>
  );
}
