import "./medal.css";
import { Gem, Star } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { GEMS, type Medal as MedalName } from "../../play/games/medals.ts";
import { Icon, type IconData } from "./icon.tsx";

interface MedalProps {
  /** With none, it is an empty ring. */
  medal: MedalName | undefined;
  icon?: IconData;
  /** Whether the words beside it say all that it does. */
  decorative?: boolean;
}

/** It is as large as `--medal` says. */
export function Medal({ medal, icon, decorative }: MedalProps): JSX.Element {
  const isGem = GEMS.some((gem) => gem === medal);
  return (
    <span
      class="medal"
      data-medal={medal}
      data-gem={isGem || undefined}
      role="img"
      aria-label={t(`medal.${medal ?? "none"}`)}
      aria-hidden={decorative}
    >
      <Icon of={icon ?? (isGem ? Gem : Star)} />
    </span>
  );
}
