import "./install.css";
import { Check, Download, EllipsisVertical, Share, SquarePlus } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { isIos, isSafari } from "../../platform/device.ts";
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

/** How to install by hand, where the browser has no prompt of its own. */
export function InstallSteps({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={t("install.title")} onClose={onClose}>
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
  );
}
