import "../kit/field.css";
import "./share.css";
import { Share2 } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { linkTo, share } from "../../platform/share.ts";
import { MAX_NAME_LENGTH } from "../../play/game/fields.ts";
import type { Result } from "../../play/games/results.ts";
import type { AnyGame } from "../../play/games/save.ts";
import { makeLink } from "../../play/links/address.ts";
import { makeRace } from "../../play/links/race.ts";
import { Button } from "../kit/button.tsx";
import { Switch } from "../kit/choices.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { useLibrary } from "../page/context.ts";
import { shareText } from "./share-text.ts";

interface ShareProps {
  game: AnyGame;
  result: Result;
  onClose(): void;
}

export function ShareDialog({ game, result, onClose }: ShareProps): JSX.Element {
  const { settings } = useLibrary();
  const { name } = settings.current.value;
  // A daily game is usually shared with a whole group, where a short link reads better.
  const [wantsRace, setWantsRace] = useState(result.finished && !game.day);
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof share>>>();
  const race = wantsRace ? makeRace(game, name) : undefined;
  const text = shareText(game, result, linkTo(makeLink({ ...game, race })), !!race);

  return (
    <Dialog title={t("share.title")} onClose={onClose}>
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
          />
        </label>
      )}
      {wantsRace && !race && <p>{t("share.tooLong")}</p>}
      {result.finished && (
        <Switch label={t("share.includeGame")} on={wantsRace} onChange={setWantsRace} />
      )}
      <textarea
        class="shared-text"
        dir="auto"
        aria-label={t("share.text")}
        rows={6}
        readOnly
        value={text}
      />
      <p class="field-note muted" aria-live="polite">
        {(outcome === "copied" || outcome === "failed") && t(`share.${outcome}`)}
      </p>
      <Button tone="primary" icon={Share2} onClick={async () => setOutcome(await share(text))}>
        {t("share.send")}
      </Button>
    </Dialog>
  );
}
