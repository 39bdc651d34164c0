import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSafari } from "../../platform/device.ts";
import { installed } from "../../platform/install.ts";
import { askForPersistence, checkPersistence, persistence } from "../../platform/persistence.ts";
import { eraseAll } from "../../play/backup/transfer.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Panel } from "../controls/page.tsx";
import { useLibrary } from "../library.ts";
import { backup, storage } from "../words/backup.ts";
import { notices } from "../words/safety.ts";
import { ExportButton } from "./export.tsx";
import { useTask } from "./use-task.tsx";

export function StoragePanel(): JSX.Element {
  const library = useLibrary();
  const task = useTask();
  const [asking, setAsking] = useState(false);
  useEffect(() => void checkPersistence(), []);

  function erase(): void {
    setAsking(false);
    void task.run(async () => {
      await eraseAll(library);
      return { text: storage.erased };
    });
  }

  return (
    <Panel title={storage.title}>
      <p aria-live="polite">{storage.persistence[persistence.value]}</p>
      {isSafari && !installed.value && <p>{notices.safari}</p>}
      {(persistence.value === "not-granted" || persistence.value === "refused") && (
        <Button onClick={askForPersistence}>{storage.ask}</Button>
      )}
      <Button onClick={() => setAsking(true)}>{storage.erase}</Button>
      {task.report}
      {asking && (
        <Dialog title={storage.eraseTitle} onClose={() => setAsking(false)}>
          <p>{storage.eraseBody}</p>
          <ExportButton />
          <Button tone="danger" onClick={erase}>
            {storage.eraseYes}
          </Button>
          <Button tone="primary" onClick={() => setAsking(false)}>
            {backup.cancel}
          </Button>
        </Dialog>
      )}
    </Panel>
  );
}
