import { Download } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { isSafari } from "../../platform/device.ts";
import { installed, promptToInstall } from "../../platform/install.ts";
import { offline } from "../../platform/offline.ts";
import { Icon } from "../kit/icon.tsx";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";

const InstallSteps = onDemand(async () => (await import("./install-steps.tsx")).InstallSteps);
const Export = onDemand(async () => (await import("../settings/export.tsx")).Export);

export function InstallButton(): JSX.Element | null {
  const [showSteps, setShowSteps] = useState(false);
  useFetchAhead(InstallSteps);
  if (installed.value || offline.value === "insecure") return null;
  return (
    <>
      <button
        type="button"
        class="home-tile company"
        onClick={() => setShowSteps(!promptToInstall())}
      >
        <Icon of={Download} />
        <b>{t("install.button")}</b>
      </button>
      {showSteps && <InstallSteps onClose={() => setShowSteps(false)} />}
    </>
  );
}

/** For a player who has something to lose, in a browser that may erase it. */
export function SafariNote(): JSX.Element | null {
  if (!isSafari || installed.value) return null;
  return (
    <div class="safari-note">
      <p class="muted">{t("storage.safari")}</p>
      <Export />
    </div>
  );
}
