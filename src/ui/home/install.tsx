import "./install.css";
import { Check, Download, EllipsisVertical, Share, SquarePlus } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { isIos, isSafari } from "../../platform/device.ts";
import { installed, promptToInstall } from "../../platform/install.ts";
import { offline } from "../../platform/offline.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Point } from "../kit/point.tsx";
import { onDemand } from "../page/on-demand.tsx";

const Export = onDemand(async () => (await import("../settings/export.tsx")).Export);

/** Each step with the sign that the browser shows for it. */
const STEPS = isIos
  ? ([
      ["iosShare", Share],
      ["iosChoose", SquarePlus],
      ["iosAdd", Check],
    ] as const)
  : ([
      ["menu", EllipsisVertical],
      ["choose", Download],
    ] as const);

export function InstallButton(): JSX.Element | null {
  const [showSteps, setShowSteps] = useState(false);
  if (installed.value || offline.value === "insecure") return null;
  return (
    <>
      <Button icon={Download} onClick={() => setShowSteps(!promptToInstall())}>
        {t("install.button")}
      </Button>
      {showSteps && (
        <Dialog title={t("install.title")} onClose={() => setShowSteps(false)}>
          <p class="install-pitch">
            <img src="icons/icon.svg" alt="" width="72" height="72" />
            <b>{t("install.benefit")}</b>
          </p>
          <ol class="install-steps">
            {STEPS.map(([step, icon]) => (
              <li key={step}>
                <Point picture={icon}>{t(`install.step.${step}`)}</Point>
              </li>
            ))}
          </ol>
          {isSafari && (
            <>
              <small class="muted">{t("install.startsEmpty")}</small>
              <Export />
            </>
          )}
        </Dialog>
      )}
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
