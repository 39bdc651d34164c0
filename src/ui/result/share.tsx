import "../kit/field.css";
import "./share.css";
import { Share2 } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { linkTo, share } from "../../platform/share.ts";
import { isRacedByDefault, type Sharing, sharingOf } from "../../play/flow/raced.ts";
import { MAX_NAME_LENGTH } from "../../play/game/fields.ts";
import { makeLink } from "../../play/links/address.ts";
import { tidyName } from "../../play/links/name.ts";
import { answersOf, makeRace } from "../../play/links/race.ts";
import { Button } from "../kit/button.tsx";
import { Switch } from "../kit/choices.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { useLibrary } from "../page/context.ts";
import { storedHook } from "../page/use-stored.ts";
import { type Ended, shareText } from "./share-text.ts";

interface ShareProps extends Ended {
  onClose(): void;
}

const useSharing = storedHook(sharingOf);

export function ShareDialog({ onClose, ...shown }: ShareProps): JSX.Element {
  const [{ value, error }, { unsavedSlots }] = [useSharing(shown.game), useLibrary()];
  // Without storage, this game is all that there is to go by.
  const isOutOfReach = error || unsavedSlots.value.length > 0;
  const sharing = value ?? (isOutOfReach ? { isRepeat: false } : undefined);
  return (
    <Dialog title={t("share.title")} onClose={onClose}>
      {sharing && <Message {...shown} {...sharing} />}
    </Dialog>
  );
}

function Message({ isRepeat, racedInstead, ...shown }: Ended & Sharing): JSX.Element {
  const { settings } = useLibrary();
  const { name } = settings.current.value;
  const [wantsRace, setWantsRace] = useState(isRacedByDefault(shown.game, shown.result.finished));
  const instead = wantsRace ? racedInstead?.state.value : undefined;
  const [game, result] = [instead?.game ?? shown.game, instead?.result ?? shown.result];
  const race = wantsRace ? makeRace(game, name) : undefined;
  const link = makeLink({ ...game, race, answers: answersOf(game) });
  const text = shareText(game, result, linkTo(link), {
    isRace: !!race,
    isRepeat: isRepeat && !instead,
  });

  return (
    <>
      {race && (
        <label class="field">
          {t("share.name")}
          <input
            type="text"
            dir="auto"
            autocomplete="nickname"
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onInput={(event) => settings.change({ name: event.currentTarget.value })}
            onBlur={() => settings.change({ name: tidyName(name) })}
          />
        </label>
      )}
      {wantsRace && !race && <p>{t("share.tooLong")}</p>}
      {instead && <p>{t("share.first")}</p>}
      <Switch label={t("share.includeGame")} on={wantsRace} onChange={setWantsRace} />
      <SharedText text={text} rows={6} />
    </>
  );
}

/** A message as it will be sent, and the button that sends it. */
export function SharedText({ text, rows }: { text: string; rows: number }): JSX.Element {
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof share>>>();
  return (
    <>
      <textarea
        class="shared-text"
        dir="auto"
        aria-label={t("share.text")}
        rows={rows}
        readOnly
        value={text}
      />
      <p class="field-note muted" aria-live="polite">
        {(outcome === "copied" || outcome === "failed") && t(`share.${outcome}`)}
      </p>
      <Button tone="primary" icon={Share2} onClick={async () => setOutcome(await share(text))}>
        {t("share.send")}
      </Button>
    </>
  );
}
