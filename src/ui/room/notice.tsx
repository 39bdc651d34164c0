import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { openDialogs } from "../kit/open-dialogs.ts";
import { useRoom } from "../members/context.ts";
import { refusalLine } from "../members/words.ts";

const SHOWN_MS = 5000;

/** Tells of a refusal, or that the player has become the host. It lies over the header, not the cards. */
export function Notice(): JSX.Element | null {
  const { client } = useRoom();
  const [text, setText] = useState<string>();
  const [refusal, isHost] = [client.refusal.value, client.isHost.value];
  const wasHost = useRef(isHost);
  const isInView = !!text && openDialogs.value === 0;

  useEffect(() => refusal && setText(refusalLine(refusal.reason)), [refusal]);
  useEffect(() => {
    if (isHost !== wasHost.current) setText(isHost ? t("room.nowHost") : undefined);
    wasHost.current = isHost;
  }, [isHost]);
  useEffect(() => {
    if (!isInView) return;
    const timer = setTimeout(() => setText(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [text, isInView]);

  if (!isInView) return null;
  return (
    <div class="unloaded" role="alert">
      <button type="button" class="button paper" onClick={() => setText(undefined)}>
        {text}
      </button>
    </div>
  );
}
