import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { goHome } from "../../platform/history.ts";
import { Session } from "../../play/game/session.ts";
import { randomSeed } from "../../play/links/codes.ts";
import { Button, LinkButton } from "../kit/button.tsx";
import { useFlow } from "./context.ts";
import { Fault } from "./fault.tsx";
import { onDemand } from "./on-demand.tsx";

const Export = onDemand(async () => (await import("../settings/export.tsx")).Export);

export function Crash({ error, retry }: { error: unknown; retry(): void }): JSX.Element {
  const slot = useFlow().slot.value;
  const session = slot?.session.value;
  // A day's slot is for that day's deal alone.
  const options = session?.day ? undefined : session?.options;

  function startAnother(): void {
    if (options) slot?.seat(Session.start({ options, seed: randomSeed(), origin: "random" }));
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
      <LinkButton tone="quiet" icon="settings" href="#/settings">
        {t("page.settings")}
      </LinkButton>
      <small class="muted">{String(error)}</small>
    </Fault>
  );
}
