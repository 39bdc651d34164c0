import { ChevronRight } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../locales/index.ts";
import { navigate } from "../../platform/history.ts";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";

/** A glimpse of how the game went, and the way to its review. */
export function Story({
  id,
  title,
  children,
}: {
  id: string;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const review = (
    <Button tone="link" onClick={() => navigate(`#/review/${id}`)}>
      {t("result.review")}
      <Icon of={ChevronRight} />
    </Button>
  );
  return (
    <Panel title={title} aside={review}>
      {children}
    </Panel>
  );
}
