import "./update-button.css";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { applyUpdate, updateReady } from "../../platform/offline.ts";
import { useLibrary } from "./context.ts";

/** Shown once a new release is ready, unless reloading would cost a game that isn't stored. */
export function UpdateButton(): JSX.Element | null {
  const library = useLibrary();
  if (!updateReady.value || library.unsavedSlots.value.length > 0) return null;

  async function update(): Promise<void> {
    await library.sync();
    if (library.unsavedSlots.peek().length === 0) applyUpdate();
  }

  return (
    <button type="button" class="update" title={t("app.updateReady")} onClick={update}>
      <span class="badge">{t("app.update")}</span>
    </button>
  );
}
