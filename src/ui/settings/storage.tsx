import { ShieldCheck, Trash2 } from "@lucide/icons";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { isSafari } from "../../platform/device.ts";
import { installed } from "../../platform/install.ts";
import { askForPersistence, checkPersistence, persistence } from "../../platform/persistence.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Panel } from "../kit/panel.tsx";
import { useLibrary } from "../page/context.ts";
import { Export } from "./export.tsx";
import { task } from "./task.ts";

interface StorageProps {
  /** Whether the dialog that asks before an erase is open. */
  isAsking: boolean;
  onAsk(isAsking: boolean): void;
}

export function StoragePanel({ isAsking, onAsk }: StorageProps): JSX.Element {
  const library = useLibrary();
  useEffect(() => void checkPersistence(), []);

  function askToKeep(): void {
    task.moveOn();
    void askForPersistence();
  }

  function askToErase(): void {
    if (!task.report.peek()?.retry) task.dismiss();
    onAsk(true);
  }

  function erase(): void {
    onAsk(false);
    // Nothing says that the file has arrived, and it is now the only copy.
    const retry = task.report.peek()?.retry;
    void task.run(async () => {
      await library.erase();
      return { text: () => t("storage.erased"), retry, isPrecious: !!retry };
    });
  }

  return (
    <Panel title={t("storage.title")}>
      <p class="muted" aria-live="polite">
        {t(`storage.persistence.${persistence.value}`)}
      </p>
      {isSafari && !installed.value && <p class="muted">{t("storage.safari")}</p>}
      {(persistence.value === "not-granted" || persistence.value === "refused") && (
        <Button icon={ShieldCheck} onClick={askToKeep}>
          {t("storage.ask")}
        </Button>
      )}
      <Button tone="danger" icon={Trash2} disabled={task.busy.value} onClick={askToErase}>
        {t("storage.erase")}
      </Button>
      {isAsking && (
        <Dialog title={t("storage.eraseTitle")} onClose={() => onAsk(false)}>
          <p>{t("storage.eraseBody")}</p>
          <Export />
          <Button tone="danger" icon={Trash2} disabled={task.busy.value} onClick={erase}>
            {t("storage.eraseYes")}
          </Button>
          <Button tone="primary" onClick={() => onAsk(false)}>
            {t("backup.cancel")}
          </Button>
        </Dialog>
      )}
    </Panel>
  );
}
