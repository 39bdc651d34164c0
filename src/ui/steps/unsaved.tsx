import "../page/notices.css";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { useLibrary } from "../page/context.ts";

export function Unsaved(): JSX.Element | null {
  if (!useLibrary().stars.unsaved.value) return null;
  return (
    <p class="notice" role="alert">
      {t("steps.unsaved")}
    </p>
  );
}
