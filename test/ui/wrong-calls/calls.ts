import { t } from "../../../src/locales/index.ts";

declare const kind: "roll" | "discard-any";

t("unit.cards", { n: 1 });
t(`coach.reason.${kind}`, { card: "7 of hearts" });

// @ts-expect-error: no values
t("unit.cards");
// @ts-expect-error: one is left out
t("home.level", { n: 1 });
// @ts-expect-error: a wrong name
t("unit.cards", { n: 1, count: 1 });
// @ts-expect-error: a plural needs a number
t("unit.cards", { n: "1" });
// @ts-expect-error: the message takes none
t("home.play", { n: 1 });
// @ts-expect-error: only translations use `named`
t("race.against", { name: "Ada" });
// @ts-expect-error: one of the two messages needs a card
t(`coach.reason.${kind}`);
