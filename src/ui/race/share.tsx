import "./race.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkTo, share } from "../../platform/share.ts";
import { makeAddress } from "../../play/address.ts";
import { MAX_NAME_LENGTH } from "../../play/format.ts";
import { makeRace } from "../../play/race.ts";
import type { Result } from "../../play/results.ts";
import type { Save } from "../../play/save.ts";
import { Button } from "../controls/button.tsx";
import { Switch } from "../controls/choices.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useLibrary } from "../library.ts";
import { sharing as words } from "../words/race.ts";

interface ShareProps {
  save: Save;
  result: Result;
  onClose(): void;
}

export function ShareDialog({ save, result, onClose }: ShareProps): JSX.Element {
  const { settings } = useLibrary();
  const { name } = settings.current.value;
  // A daily game is usually shared with a whole group, where a short link reads better.
  const [wantsRace, setWantsRace] = useState(result.finished && !save.day);
  const [outcome, setOutcome] = useState("");
  const race = wantsRace ? makeRace(save, name) : undefined;
  const text = words.message(result, linkTo(makeAddress({ ...save, race })), !!race);

  return (
    <Dialog title={words.title} onClose={onClose}>
      {result.finished && (
        <Switch label={words.includeGame} on={wantsRace} onChange={setWantsRace} />
      )}
      {wantsRace && !race && <p>{words.tooLong}</p>}
      {race && (
        <label class="field">
          {words.name}
          <input
            type="text"
            autocomplete="nickname"
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onInput={(event) => settings.change({ name: event.currentTarget.value })}
          />
        </label>
      )}
      <textarea class="shared-text" aria-label={words.text} rows={4} readOnly value={text} />
      <Button tone="primary" onClick={async () => setOutcome(words.outcomes[await share(text)])}>
        {words.send}
      </Button>
      <p class="muted" aria-live="polite">
        {outcome}
      </p>
    </Dialog>
  );
}
