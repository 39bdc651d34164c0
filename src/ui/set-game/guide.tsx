import "./guide.css";
import { Flag, Footprints, Play } from "@lucide/icons";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { range } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { GUIDED_FINDS } from "../../play/set/guide.ts";
import type { SetSession } from "../../play/set/match.ts";
import { Cards } from "../cards/cards.tsx";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Button, LinkButton } from "../kit/button.tsx";
import { useFlow } from "../page/context.ts";
import { guideSays } from "../words/set-guide.ts";
import { FeatureChecks } from "./checks.tsx";

/** The cards that are chosen, or were last tried, with the rule worked out on them. */
export function Guide({ session }: { session: SetSession }): JSX.Element {
  const { view } = useAfterFrame(session.state);
  const { cards, judged, note, isMiss } = guideSays(view, useAfterFrame(session.selection));
  return (
    <div class="guide">
      <span dir="ltr">
        {cards.length > 0 && <Cards cards={cards} />}
        {range(cards.length, 3).map((place) => (
          <i key={place} aria-hidden="true">
            ?
          </i>
        ))}
      </span>{" "}
      <p data-miss={isMiss}>{note}</p> <FeatureChecks cards={judged} />
    </div>
  );
}

export function GuideActions({
  session,
  hint,
}: {
  session: SetSession;
  hint: JSX.Element;
}): JSX.Element {
  const flow = useFlow();
  const { game, view } = useAfterFrame(session.state);
  const hasRace = !!game.guide?.returnTo;
  // Someone who simply plays on has no need of the button.
  const hasPlayedOn = view.found.length > GUIDED_FINDS && !hasRace;
  useEffect(() => {
    if (hasPlayedOn) flow.endGuide();
  }, [hasPlayedOn]);

  if (view.found.length >= GUIDED_FINDS)
    return (
      <Button tone="primary" icon={hasRace ? Flag : Play} onClick={() => flow.endGuide()}>
        {t(hasRace ? "guide.toRace" : "menu.keepPlaying")}
      </Button>
    );
  return (
    <>
      <LinkButton tone="quiet" icon={Footprints} href="#/steps">
        {t("steps.offer")}
      </LinkButton>
      {hint}
    </>
  );
}
