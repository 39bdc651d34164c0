import { ShieldCheck, Trash2 } from "@lucide/icons";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { isSafari } from "../../platform/device.ts";
import { installed } from "../../platform/install.ts";
import { askForPersistence, checkPersistence, persistence } from "../../platform/persistence.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Panel } from "../kit/panel.tsx";
import { useLibrary } from "../page/context.ts";
import { Export } from "./export.tsx";
import type { Task } from "./task.tsx";

export function StoragePanel({ task }: { task: Task }): JSX.Element {
  const library = useLibrary();
  const [asking, setAsking] = useState(false);
  useEffect(() => void checkPersistence(), []);

  function askToKeep(): void {
    task.dismiss();
    void askForPersistence();
  }

  function askToErase(): void {
    task.dismiss();
    setAsking(true);
  }

  function erase(): void {
    setAsking(false);
    void task.run(async () => {
      await library.erase();
      return { text: () => t("storage.erased") };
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
      <Button tone="danger" icon={Trash2} disabled={task.busy} onClick={askToErase}>
        {t("storage.erase")}
      </Button>
      {asking && (
        <Dialog title={t("storage.eraseTitle")} onClose={() => setAsking(false)}>
          <p>{t("storage.eraseBody")}</p>
          <Export />
          <Button tone="danger" icon={Trash2} onClick={erase}>
            {t("storage.eraseYes")}
          </Button>
          <Button tone="primary" onClick={() => setAsking(false)}>
            {t("backup.cancel")}
          </Button>
        </Dialog>
      )}
    </Panel>
  );
}
