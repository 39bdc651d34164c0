import type { JSX } from "preact";
import { Page, Panel } from "../controls/page.tsx";
import { common } from "../words/common.ts";
import { RummyRules, SetRules } from "./rules.tsx";

export function Help(): JSX.Element {
  return (
    <Page title={common.help}>
      <Panel title={common.set}>
        <SetRules />
      </Panel>
      <Panel title={common.rummy}>
        <RummyRules />
      </Panel>
    </Page>
  );
}
