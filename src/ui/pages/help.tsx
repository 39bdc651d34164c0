import type { JSX } from "preact";
import { SET_MODE_NAMES } from "../../engine/index.ts";
import { Page, Panel } from "../controls/page.tsx";
import { common } from "../words/common.ts";
import { help } from "../words/help.ts";
import { ModeRules, RummyRules, SetRules } from "./rules.tsx";

export function Help(): JSX.Element {
  return (
    <Page title={common.help}>
      <Panel title={common.set}>
        <SetRules />
        <a class="button" href="#/learn/set">
          {help.lesson}
        </a>
      </Panel>
      <Panel title={help.set.modes}>
        {SET_MODE_NAMES.map((mode) => (
          <ModeRules key={mode} mode={mode} />
        ))}
      </Panel>
      <Panel title={common.rummy}>
        <RummyRules />
        <a class="button" href="#/learn/rummy">
          {help.lesson}
        </a>
      </Panel>
      <Panel title={help.controls.title}>
        {help.controls.items.map((item) => (
          <p key={item}>{item}</p>
        ))}
      </Panel>
    </Page>
  );
}
