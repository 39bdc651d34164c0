import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { goHome } from "../../platform/history.ts";
import { Button } from "../kit/button.tsx";
import { Fault } from "./fault.tsx";

/** Says why an address can't be opened, and leads onward. */
export function Message({ text }: { text: string }): JSX.Element {
  return (
    <Fault title={t("problem.title")} text={text} comfort={t("problem.untouched")}>
      <Button tone="primary" onClick={goHome}>
        {t("problem.onward")}
      </Button>
    </Fault>
  );
}
