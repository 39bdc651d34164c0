import type { JSX } from "preact";
import { SetCard } from "../../engine/index.ts";
import type { Settings } from "../../play/settings.ts";
import { Figure } from "../controls/cards.tsx";
import { Choices, Switch } from "../controls/choices.tsx";
import { Panel } from "../controls/page.tsx";
import { useCue } from "../game/cues.ts";
import { useLibrary } from "../library.ts";
import { settings as words } from "../words/settings.ts";

const SAMPLE = [new SetCard(1, 1, 1, 1), new SetCard(2, 2, 2, 2), new SetCard(3, 3, 3, 3)];

export function PreferencePanels(): JSX.Element {
  const { settings } = useLibrary();
  const { theme, palette } = settings.current.value;
  return (
    <>
      <Panel title={words.look}>
        <Choices
          label={words.theme}
          options={words.themes}
          value={theme}
          onChange={(theme) => settings.change({ theme })}
        />
        <Choices
          label={words.palette}
          options={words.palettes}
          value={palette}
          onChange={(palette) => settings.change({ palette })}
        />
        <Figure cards={SAMPLE} caption={words.paletteHelp[palette]} />
        <Toggle name="darkCards" />
      </Panel>
      <Panel title={words.play}>
        <Toggle name="showClock" />
        <Toggle name="sound" />
        {"vibrate" in navigator && <Toggle name="vibration" />}
        <Toggle name="letterKeys" />
      </Panel>
    </>
  );
}

function Toggle({
  name,
}: {
  name: Exclude<keyof Settings & keyof typeof words, "theme" | "palette">;
}): JSX.Element {
  const { settings } = useLibrary();
  const cue = useCue();

  function change(on: boolean): void {
    settings.change({ [name]: on });
    cue("tap");
  }

  return <Switch label={words[name]} on={settings.current.value[name]} onChange={change} />;
}
