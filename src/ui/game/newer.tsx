import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { applyUpdate, checkForUpdate, updateReady } from "../../platform/offline.ts";
import { Button } from "../controls/button.tsx";
import { Page, Panel } from "../controls/page.tsx";
import { newerSave, notices } from "../words/safety.ts";

/** Stands in for a game that only a newer release can open. */
export function NewerSave({ onDeal }: { onDeal(): void }): JSX.Element {
  const [checked, setChecked] = useState(false);
  const check = (): Promise<void> => checkForUpdate().then(() => setChecked(true));
  return (
    <Page title={newerSave.title}>
      <Panel>
        <p role="alert">
          {notices.newer} {newerSave.kept}
        </p>
        <Button tone="primary" onClick={updateReady.value ? applyUpdate : check}>
          {updateReady.value ? notices.update : newerSave.check}
        </Button>
        {checked && !updateReady.value && <p role="status">{newerSave.checked}</p>}
        <Button onClick={onDeal}>{newerSave.meanwhile}</Button>
      </Panel>
    </Page>
  );
}
