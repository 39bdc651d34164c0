import { t } from "../../locales/index.ts";
import type { Teaching } from "../../play/rummy/guide.ts";
import { cardName } from "./rummy.ts";

/** What the guided game says: the idea in a few words, and then what to make of it. */
export function teachingWords({ idea, cards: [first] }: Teaching): { title: string; text: string } {
  const rank = first?.rank ?? 0;
  const card = first ? cardName(first) : "";
  switch (idea) {
    case "goal":
    case "laid":
    case "out":
      return { title: t(`guide.rummy.${idea}.title`), text: t(`guide.rummy.${idea}.text`) };
    case "kind":
      return { title: t("guide.rummy.kind.title", { rank }), text: t("guide.rummy.kind.text") };
    case "held":
      return { title: t("guide.rummy.held.title"), text: t("guide.rummy.held.text", { rank }) };
    case "stranded":
      return {
        title: t("guide.rummy.laid.title"),
        text: t("guide.rummy.stranded.text", { rank }),
      };
    case "one":
    case "findRun":
      return {
        title: t(`guide.rummy.${idea}.title`),
        text: t(`guide.rummy.${idea}.text`, { card }),
      };
    case "run":
    case "layRun":
      return {
        title: t("guide.rummy.run.title"),
        text: t("guide.rummy.run.text", { goesOut: idea === "layRun" }),
      };
  }
}
