import "./reconnecting.css";
import { WifiOff } from "@lucide/icons";
import type { JSX } from "preact";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { Icon } from "../kit/icon.tsx";

export function outageLine(isRacing: boolean): string {
  return sentences(t("room.reconnecting"), isRacing && t("menu.keepPlaying"));
}

export function Reconnecting({ isRacing }: { isRacing: boolean }): JSX.Element {
  return (
    <p class="race-outage">
      <Icon of={WifiOff} />
      {outageLine(isRacing)}
    </p>
  );
}
