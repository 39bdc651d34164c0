import "./learn.css";
import { Check, ChevronRight, Footprints } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { learnedWays } from "../../play/learn/lessons.ts";
import { WAYS } from "../../play/learn/way-names.ts";
import { Cards } from "../cards/cards.tsx";
import { Icon } from "../kit/icon.tsx";
import { TabPage } from "../page/tab-page.tsx";
import { useCollection } from "../page/use-collection.ts";
import { NextUp } from "./next-up.tsx";
import { WAY_PICTURES } from "./pictures.ts";
import { Places } from "./places.tsx";

export function LearnPage(): JSX.Element {
  const practice = useCollection("practice");
  const learned = learnedWays(practice ?? []);
  const forChildren = (
    <a class="chip for-children" href="#/steps">
      <Icon of={Footprints} />
      {t("steps.offer")}
    </a>
  );
  return (
    <TabPage tab="learn" aside={forChildren}>
      <NextUp practice={practice} />
      <h2 class="eyebrow">{t("learn.ways")}</h2>
      <div class="panel ways-list">
        {WAYS.map((way) => (
          <a key={way} class="learn-link" href={`#/learn/${way}`}>
            <Cards cards={WAY_PICTURES[way]} decorative />
            <span>
              <b>{t(`way.${way}.name`)}</b> <small>{t(`way.${way}.line`)}</small>
              {learned.includes(way) && <span class="spoken"> {t("way.learned")}</span>}
            </span>
            <Icon of={learned.includes(way) ? Check : ChevronRight} />
          </a>
        ))}
      </div>
      <Places />
    </TabPage>
  );
}
