import "./update-button.css";
import { ArrowUp } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { applyUpdate, updateReady } from "../../platform/offline.ts";
import type { Hindrance } from "../../platform/reload.ts";
import { Icon } from "../kit/icon.tsx";
import { useLibrary } from "./context.ts";

/** Shown once a new release is ready, unless reloading would cost a game that isn't stored. */
export function UpdateButton(): JSX.Element | null {
  const library = useLibrary();
  const [hindrance, setHindrance] = useState<Hindrance>();
  if (hindrance)
    return (
      <div class="unloaded" role="alert">
        <button type="button" class="button paper" onClick={() => setHindrance(undefined)}>
          {t(`app.notUpdated.${hindrance}`)}
        </button>
      </div>
    );
  if (!updateReady.value || library.unsavedSlots.value.length > 0) return null;
  return (
    <button
      type="button"
      class="update"
      aria-label={t("app.update")}
      title={t("app.updateReady")}
      onClick={() => applyUpdate().then(setHindrance)}
    >
      <span class="badge">{t("app.update")}</span>
      <Icon of={ArrowUp} />
    </button>
  );
}
