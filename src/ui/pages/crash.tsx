import type { JSX } from "preact";
import { address, goHome } from "../../platform/history.ts";
import { parseAddress } from "../../play/address.ts";
import { randomSeed } from "../../play/codes.ts";
import { Session } from "../../play/session.ts";
import { Button } from "../controls/button.tsx";
import { Page, Panel } from "../controls/page.tsx";
import { useLibrary } from "../library.ts";
import { ExportButton } from "../settings/export.tsx";
import { common } from "../words/common.ts";
import { crash } from "../words/safety.ts";

export function Crash({ error, retry }: { error: unknown; retry(): void }): JSX.Element {
  const library = useLibrary();
  const route = parseAddress(address.peek());
  const slot = "slot" in route ? library.slot(route.slot) : undefined;
  const options = slot?.session.value?.options;

  function startAnother(): void {
    if (options) slot?.seat(Session.start({ options, seed: randomSeed(), origin: "random" }));
    retry();
  }

  function leave(): void {
    goHome();
    retry();
  }

  return (
    <Page title={crash.title}>
      <Panel>
        <p role="alert">{crash.body}</p>
        <ExportButton />
        {options && <Button onClick={startAnother}>{crash.newGame}</Button>}
        <a class="button" href="#/settings">
          {common.settings}
        </a>
        <Button tone="primary" onClick={leave}>
          {crash.home}
        </Button>
        <small class="muted">{String(error)}</small>
      </Panel>
    </Page>
  );
}
