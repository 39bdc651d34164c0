import "./update-offer.css";
import { ArrowUp } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { Hindrance } from "../../platform/reload.ts";
import { applyUpdate } from "../../platform/update.ts";
import { Icon } from "../kit/icon.tsx";
import { useLibrary } from "./context.ts";

/** A browser can take half a minute to let a new release in, and a download longer. */
const SLOW_MS = 2000;

/** The button, or why it did nothing. It is withheld while a game says that it is not being saved. */
export function UpdateOffer(): JSX.Element | null {
  const library = useLibrary();
  const [hindrance, setHindrance] = useState<Hindrance | "slow">();

  async function update(): Promise<void> {
    const slow = setTimeout(() => setHindrance("slow"), SLOW_MS);
    const outcome = await applyUpdate();
    clearTimeout(slow);
    setHindrance(outcome);
  }

  if (hindrance)
    return (
      <div class="unloaded" role="alert">
        <button type="button" class="button paper" onClick={() => setHindrance(undefined)}>
          {t(`app.notUpdated.${hindrance}`)}
        </button>
      </div>
    );
  if (library.unsavedSlots.value.length > 0) return null;
  return (
    <button
      type="button"
      class="update"
      aria-label={t("app.update")}
      title={t("app.updateReady")}
      onClick={update}
    >
      <span class="badge">{t("app.update")}</span>
      <Icon of={ArrowUp} />
    </button>
  );
}
