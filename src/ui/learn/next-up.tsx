import "../kit/poster.css";
import { Play } from "@lucide/icons";
import type { ComponentProps, JSX } from "preact";
import { t } from "../../locales/index.ts";
import { navigate } from "../../platform/history.ts";
import { nextWay } from "../../play/learn/lessons.ts";
import type { Practice } from "../../play/learn/practice.ts";
import { isNewTo } from "../../play/storage/experience.ts";
import { EMBLEMS } from "../cards/emblems.ts";
import { Fan } from "../cards/fan.tsx";
import { Button } from "../kit/button.tsx";
import { useLibrary } from "../page/context.ts";
import { WARM_UP_PICTURE, WAY_PICTURES } from "./pictures.ts";
import { useWarmUp } from "./use-warm-up.ts";

interface Offer {
  name: string;
  line: string;
  cards: ComponentProps<typeof Fan>["cards"];
  to: string;
}

/** The tab's one main action. It is blank until it is known. */
export function NextUp({ practice }: { practice: readonly Practice[] | undefined }): JSX.Element {
  const warmUp = useWarmUp();
  const isNew = isNewTo(useLibrary().settings.current.value, "set");
  if (!warmUp || !practice) return <div class="poster next-up" aria-busy="true" />;
  const { tables, isBegun } = warmUp;
  const { name, line, cards, to } = offerOf(tables.length, practice, isNew);
  return (
    <section class="poster next-up" data-surface aria-label={name}>
      <div>
        <h2>{name}</h2>
        <p>{line}</p>
      </div>
      <Fan cards={cards} />
      <Button tone="primary" icon={Play} onClick={() => navigate(to)}>
        {t("train.start")}
      </Button>
      {tables.length === 0 && <small>{t(isBegun ? "warmUp.done" : "warmUp.none")}</small>}
    </section>
  );
}

function offerOf(tables: number, practice: readonly Practice[], isNew: boolean): Offer {
  const way = nextWay(practice);
  if (tables > 0) {
    const line = t("warmUp.line", { n: tables });
    return { name: t("warmUp.title"), line, cards: WARM_UP_PICTURE, to: "#/learn/warm-up" };
  }
  // The ways take the rule as known.
  if (isNew && way === "third") {
    const [name, line] = [t("lesson.titleOf", { mode: t("game.set") }), t("home.pitch.set")];
    return { name, line, cards: EMBLEMS.set.cards, to: "#/learn/set" };
  }
  if (!way)
    return { name: t("page.train"), line: t("train.pitch"), cards: WARM_UP_PICTURE, to: "#/train" };
  const [name, line] = [t(`way.${way}.name`), t(`way.${way}.line`)];
  return { name, line, cards: WAY_PICTURES[way], to: `#/learn/${way}` };
}
