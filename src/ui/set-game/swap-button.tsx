import { RefreshCw } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { SetSession } from "../../play/set/match.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Button } from "../kit/button.tsx";

export function SwapButton({ session }: { session: SetSession }): JSX.Element {
  const { picks, canSwap } = useAfterFrame(session.state).view;
  const cards = useAfterFrame(session.selection);
  return (
    <Button
      icon={RefreshCw}
      tone={picks.length > 0 ? undefined : "primary"}
      disabled={session.paused.value || !canSwap || cards.length === 0}
      onClick={() => session.play({ type: "swap", cards: [...session.selection.peek()] })}
    >
      {t("set.swap")}
    </Button>
  );
}
