import { Download } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { checkForUpdate, updateReady } from "../../platform/offline.ts";
import type { Hindrance } from "../../platform/reload.ts";
import { applyUpdate } from "../../platform/update.ts";
import { Button } from "../kit/button.tsx";
import { Fault } from "../page/fault.tsx";

/** Stands in for a game that only a newer release can open. */
export function NewerSave({ onDeal }: { onDeal(): void }): JSX.Element {
  const [checked, setChecked] = useState(false);
  const [hindrance, setHindrance] = useState<Hindrance>();
  const update = (): Promise<void> => applyUpdate().then(setHindrance);
  const check = (): Promise<void> => checkForUpdate().then(() => setChecked(true));
  return (
    <Fault
      title={t("newer.title")}
      icon={Download}
      text={t("notice.newer")}
      comfort={t("newer.kept")}
    >
      <Button tone="primary" onClick={updateReady.value ? update : check}>
        {t(updateReady.value ? "app.update" : "newer.check")}
      </Button>
      <Button onClick={onDeal}>{t("newer.meanwhile")}</Button>
      <p role="status">
        {hindrance && t(`app.notUpdated.${hindrance}`)}
        {checked && !updateReady.value && t("newer.checked")}
      </p>
    </Fault>
  );
}
