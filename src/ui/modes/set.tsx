import { GraduationCap, Timer } from "@lucide/icons";
import type { JSX } from "preact";
import { SET_MODE_NAMES, type SetModeName } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { offered, PENALTY_SECONDS, switchStrict } from "../../play/set/description.ts";
import { Switch } from "../kit/choices.tsx";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { useLibrary } from "../page/context.ts";
import { variantName } from "../words/names.ts";
import { CodeButton } from "./code.tsx";
import { lookOf } from "./looks.tsx";
import { ModesPage, ModeTile } from "./modes.tsx";
import { MoreButton, useModeSplit } from "./more.tsx";
import { StepsTile } from "./steps-tile.tsx";

export function SetModes(): JSX.Element {
  const split = useModeSplit(SET_MODE_NAMES);
  const { usual, later, isOpen } = split;
  const tile = (mode: SetModeName): JSX.Element => <SetModeTile key={mode} mode={mode} />;
  return (
    <ModesPage game="set">
      <div class="mode-grid">
        {usual.map(tile)}
        <StepsTile />
        {later?.played.map(tile)}
      </div>
      <MoreButton {...split} />
      {isOpen && <div class="mode-grid">{later?.rest.map(tile)}</div>}
      {later && <StrictSwitch />}
      {later && <CodeButton />}
    </ModesPage>
  );
}

function StrictSwitch(): JSX.Element {
  const { settings } = useLibrary();
  return (
    <Panel>
      <Switch
        icon={Timer}
        label={t("strict.switch", { n: PENALTY_SECONDS })}
        on={!!settings.current.value.strictSwitch}
        onChange={(on) => settings.change(switchStrict(on))}
      />
    </Panel>
  );
}

function SetModeTile({ mode }: { mode: SetModeName }): JSX.Element {
  const name = t(`mode.${mode}.name`);
  const options = offered(useLibrary().settings.current.value, mode);
  return (
    <div class="mode-with-lesson">
      <ModeTile
        options={options}
        {...lookOf(options)}
        name={variantName(options)}
        line={t(`mode.${mode}.line`)}
      />
      {/* No tab stop, which would double the way down this page. How to play has the same link. */}
      <a
        tabIndex={-1}
        class="icon-button"
        href={`#/learn/${mode}`}
        aria-label={t("lesson.titleOf", { mode: name })}
      >
        <Icon of={GraduationCap} />
      </a>
    </div>
  );
}
