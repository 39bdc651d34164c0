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
import { takeUp } from "../table/earlier.tsx";
import { guideSays } from "../words/set-guide.ts";
import { FeatureChecks } from "./checks.tsx";
import { ShowOne } from "./show-one.tsx";

/** The cards that are chosen, or were last tried, with the rule worked out on them. */
export function Guide({ session }: { session: SetSession }): JSX.Element {
  const { game, view } = useAfterFrame(session.state);
  const selection = useAfterFrame(session.selection);
  const { cards, judged, note, isMiss } = guideSays(view, selection, !!game.guide?.returnTo);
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
      <p data-miss={isMiss}>{note}</p> <FeatureChecks cards={judged} chosen={cards.length} />
    </div>
  );
}

export function GuideActions({
  session,
  isStuck,
}: {
  session: SetSession;
  isStuck: boolean;
}): JSX.Element {
  const flow = useFlow();
  const { game, view } = useAfterFrame(session.state);
  const hasRace = !!game.guide?.returnTo;
  // Someone who simply plays on has no need of the button.
  const hasPlayedOn = view.found.length > GUIDED_FINDS && !hasRace;
  useEffect(() => {
    if (hasPlayedOn) flow.endGuide();
  }, [hasPlayedOn]);

  const slot = flow.slot.value;
  const [earlier] = slot?.waiting.value ?? [];
  const back = slot && earlier && (
    <Button tone="quiet" onClick={() => takeUp(earlier, slot)}>
      {t("menu.earlier")}
    </Button>
  );
  if (view.found.length >= GUIDED_FINDS)
    return (
      <>
        {back}
        <Button tone="primary" icon={hasRace ? Flag : Play} onClick={() => flow.endGuide()}>
          {t(hasRace ? "guide.toRace" : "menu.keepPlaying")}
        </Button>
      </>
    );
  return (
    <>
      {back ?? (
        <LinkButton tone="quiet" icon={Footprints} href="#/steps">
          {t("steps.offer")}
        </LinkButton>
      )}
      <ShowOne session={session} isStuck={isStuck} />
    </>
  );
}
