import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { makeDealCode, type NamedDeal } from "../../play/games/codes.ts";
import { Fact } from "../kit/fact.tsx";

export function DealCode({ deal }: { deal: NamedDeal }): JSX.Element {
  return (
    <Fact name={t("code.name")}>
      <bdi translate={false}>{makeDealCode(deal)}</bdi>
    </Fact>
  );
}
