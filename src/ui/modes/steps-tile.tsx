import "./steps-tile.css";
import { Star } from "@lucide/icons";
import type { JSX } from "preact";
import { range } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { navigate } from "../../platform/history.ts";
import { Icon } from "../kit/icon.tsx";
import { useCollection } from "../page/use-collection.ts";
import { Tile } from "./modes.tsx";

/** Offers Steps among the modes. */
export function StepsTile(): JSX.Element {
  const size = useCollection("star")?.length ?? 0;
  const stairs = (
    <span class="stairs">
      {range(1, 4).map((height) => (
        <span key={height} style={{ "--height": height }}>
          <Icon of={Star} />
        </span>
      ))}
    </span>
  );
  return (
    <Tile
      name={t("steps.title")}
      line={t("steps.line")}
      hue={172}
      picture={stairs}
      aside={size > 0 && <span class="mode-best">{t("steps.stars", { n: size })}</span>}
      onClick={() => navigate("#/steps")}
    />
  );
}
