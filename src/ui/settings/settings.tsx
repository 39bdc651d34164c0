import type { JSX } from "preact";
import { Page, Panel } from "../controls/page.tsx";
import { backup } from "../words/backup.ts";
import { common } from "../words/common.ts";
import { ExportButton } from "./export.tsx";
import { ImportButton } from "./import.tsx";
import { PreferencePanels } from "./preferences.tsx";
import { StoragePanel } from "./storage.tsx";

export function SettingsPage(): JSX.Element {
  return (
    <Page title={common.settings}>
      <PreferencePanels />
      <Panel title={backup.title}>
        <p>{backup.intro}</p>
        <ExportButton />
        <ImportButton />
      </Panel>
      <StoragePanel />
    </Page>
  );
}
