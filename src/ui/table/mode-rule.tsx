import "./mode-rule.css";
import { CircleQuestionMark, X } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { AnySession } from "../../play/games/save.ts";
import { isNewToMode } from "../../play/storage/experience.ts";
import { IconButton } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { useLibrary } from "../page/context.ts";

export interface ModeRule {
  /** Goes above the cards. */
  panel: ComponentChildren;
  /** Goes among the actions. */
  button: JSX.Element;
}

/**
 * A mode's rule, which lies open on the table of someone who has yet to play that mode. Only the
 * player puts it away, since that moves the cards.
 */
export function useModeRule(session: AnySession, rule: ComponentChildren): ModeRule {
  const { settings } = useLibrary();
  const [isOpen, setOpen] = useState(() => isNewToMode(settings.current.peek(), session.options));

  function toggle(): void {
    if (isOpen) settings.noteRuleSeen(session.options);
    setOpen(!isOpen);
  }

  return {
    panel: isOpen && (
      <section class="mode-rule" aria-label={t("table.rule")}>
        <div>{rule}</div>
        <IconButton icon={X} label={t("app.close")} onClick={toggle} />
      </section>
    ),
    button: (
      <button
        type="button"
        class="button rule-button"
        aria-label={t("table.rule")}
        aria-expanded={isOpen}
        onClick={toggle}
      >
        <Icon of={CircleQuestionMark} />
      </button>
    ),
  };
}
