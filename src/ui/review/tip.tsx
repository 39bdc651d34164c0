import { ChevronRight } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { Lead } from "../../play/learn/ways.ts";
import { Split } from "../cards/split.tsx";
import { Icon } from "../kit/icon.tsx";
import { tipLine } from "../words/ways.ts";

/** The way that would have found a slow set. It leads to its lesson. */
export function Tip({ lead }: { lead: Lead }): JSX.Element {
  return (
    <a class="entry tip" href={`#/learn/${lead.way}`}>
      <span>
        <b>{tipLine(lead)}</b> <Split lead={lead} />{" "}
        {lead.way === "count" && <small>{t("way.count.line")}</small>}
      </span>
      <Icon of={ChevronRight} />
    </a>
  );
}
