import "./settings.css";
import { BookOpen } from "@lucide/icons";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { LinkButton } from "../kit/button.tsx";
import { Panel } from "../kit/panel.tsx";
import { Page } from "../page/page.tsx";
import { CsvButton, ExportButton } from "./export.tsx";
import { ImportButton } from "./import.tsx";
import { LanguagePanel } from "./language.tsx";
import { PreferencePanels } from "./preferences.tsx";
import { StoragePanel } from "./storage.tsx";
import { task } from "./task.ts";
import { TaskLine } from "./task-line.tsx";

export function SettingsPage(): JSX.Element {
  const [isErasing, setErasing] = useState(false);
  useEffect(() => task.moveOn, []);
  return (
    <Page title={t("page.settings")}>
      <div class="settings" onChange={task.moveOn}>
        <PreferencePanels />
        <LanguagePanel />
        <Panel title={t("backup.title")}>
          <p class="muted">{t("backup.intro")}</p>
          <div class="row">
            <ExportButton />
            <ImportButton />
          </div>
          <CsvButton />
        </Panel>
        <StoragePanel isAsking={isErasing} onAsk={setErasing} />
      </div>
      <div class="row">
        <LinkButton icon={BookOpen} href="#/help">
          {t("page.help")}
        </LinkButton>
        <LinkButton href="#/about">{t("page.about")}</LinkButton>
      </div>
      {!isErasing && <TaskLine />}
    </Page>
  );
}
