import "../kit/field.css";
import { ChevronDown, Languages } from "@lucide/icons";
import type { JSX } from "preact";
import { LANGUAGES, locale, t } from "../../locales/index.ts";
import { Icon } from "../kit/icon.tsx";
import { languageFailed } from "../kit/language.ts";
import { Panel } from "../kit/panel.tsx";
import { useLibrary } from "../page/context.ts";
import { Unloaded } from "../page/unloaded.tsx";

/** Each in its own tongue, so that anyone can find theirs. */
const CHOICES = LANGUAGES.map((tag) => {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return { tag, name: name.replace(/^./, (first) => first.toLocaleUpperCase(tag)) };
}).sort((a, b) => a.name.localeCompare(b.name, "en"));

export function LanguagePanel(): JSX.Element {
  const { settings } = useLibrary();
  const chosen = LANGUAGES.find((tag) => tag === settings.current.value.language);
  const { language } = locale.value;
  return (
    <Panel title={t("settings.language")}>
      <div class="field language">
        <Icon of={Languages} />
        <select
          aria-label={t("settings.language")}
          translate={false}
          value={chosen ?? language}
          onChange={(event) => settings.change({ language: event.currentTarget.value })}
        >
          {CHOICES.map(({ tag, name }) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
        <Icon of={ChevronDown} />
      </div>
      {languageFailed.value && <Unloaded />}
      <p class="muted">{t("settings.translated")}</p>
    </Panel>
  );
}
