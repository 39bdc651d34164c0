import {
  Keyboard,
  Layers,
  Lightbulb,
  Moon,
  Pointer,
  Sun,
  SunMoon,
  Timer,
  Vibrate,
  Volume2,
} from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { Settings } from "../../play/storage/settings.ts";
import { Choices, Switch } from "../kit/choices.tsx";
import { Icon, type IconData } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { useLibrary } from "../page/context.ts";
import { LookAgainSwitch } from "../rummy/questions.tsx";
import { useCue } from "../table/cues.ts";
import { CardsPanel } from "./cards.tsx";

const THEME_ICONS = { system: SunMoon, light: Sun, dark: Moon };

export function PreferencePanels(): JSX.Element {
  const { settings } = useLibrary();
  const { theme, leftHanded } = settings.current.value;
  return (
    <>
      <Panel title={t("settings.look")}>
        <Choices<Settings["theme"]>
          label={t("settings.theme")}
          options={{
            system: t("settings.theme.system"),
            light: t("settings.theme.light"),
            dark: t("settings.theme.dark"),
          }}
          picture={(theme) => <Icon of={THEME_ICONS[theme]} />}
          value={theme}
          onChange={(theme) => settings.change({ theme })}
        />
        <Toggle name="darkCards" icon={Layers} />
        <Switch
          label={t("settings.leftHanded")}
          icon={Pointer}
          on={leftHanded}
          onChange={(leftHanded) => settings.change({ leftHanded })}
        />
      </Panel>
      <CardsPanel />
      <Panel title={t("settings.play")}>
        <Toggle name="showClock" icon={Timer} />
        <Toggle name="sound" icon={Volume2} />
        {"vibrate" in navigator && <Toggle name="vibration" icon={Vibrate} />}
        <Toggle name="letterKeys" icon={Keyboard} />
        <KeyLabelChoices />
        <LookAgainSwitch icon={Lightbulb} />
      </Panel>
    </>
  );
}

function KeyLabelChoices(): JSX.Element | null {
  const { settings } = useLibrary();
  const { letterKeys, keyLabels } = settings.current.value;
  if (!letterKeys) return null;
  return (
    <Choices<NonNullable<Settings["keyLabels"]> | "auto">
      label={t("settings.keyLabels")}
      options={{
        auto: t("settings.keyLabels.auto"),
        always: t("settings.keyLabels.always"),
        never: t("settings.keyLabels.never"),
      }}
      value={keyLabels ?? "auto"}
      onChange={(when) => settings.change({ keyLabels: when === "auto" ? undefined : when })}
    />
  );
}

interface ToggleProps {
  name: "darkCards" | "showClock" | "sound" | "vibration" | "letterKeys";
  icon: IconData;
}

function Toggle({ name, icon }: ToggleProps): JSX.Element {
  const { settings } = useLibrary();
  const cue = useCue();

  function change(on: boolean): void {
    settings.change({ [name]: on });
    cue("tap");
  }

  return (
    <Switch
      label={t(`settings.${name}`)}
      icon={icon}
      on={settings.current.value[name]}
      onChange={change}
    />
  );
}
