import "./notices.css";
import { X } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { SaveSlot } from "../../play/storage/save-slot.ts";
import { IconButton } from "../kit/button.tsx";

/** What went wrong with storage. Notices take room of their own, and so cover nothing. */
export function StorageNotices({ slots }: { slots: readonly SaveSlot[] }): JSX.Element {
  const troubled = slots.find((slot) => slot.trouble.value);
  const trouble = troubled?.trouble.value;

  function dismiss(): void {
    if (troubled) troubled.trouble.value = undefined;
  }

  return (
    <div class="notices">
      {slots.some((slot) => slot.unsaved.value && slot.session.value) && (
        <p class="notice" role="alert">
          {t("notice.unsaved")}
        </p>
      )}
      {trouble && (
        <div class="notice">
          <p role="alert">{t(`notice.${trouble}`)}</p>
          {trouble !== "newer" && (
            <IconButton icon={X} label={t("notice.dismiss")} onClick={dismiss} />
          )}
        </div>
      )}
    </div>
  );
}
