import "./about.css";
import type { JSX } from "preact";
import { version } from "../../../package.json";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { Disclosure } from "../kit/disclosure.tsx";
import { Panel } from "../kit/panel.tsx";
import { useAsync } from "../kit/use-async.ts";
import { Page } from "../page/page.tsx";

/** From src/build/build-id.ts. It differs between builds that have the same version. */
declare const BUILD_ID: string;

/** A bundled package, as src/build/licences.ts writes it. */
interface Licence {
  name: string;
  version: string;
  license: string;
  text: string;
}

async function fetchLicences(): Promise<Licence[]> {
  return (await fetch("licences.json")).json();
}

export function AboutPage(): JSX.Element {
  const { value: licences, error } = useAsync(fetchLicences, []);
  return (
    <Page title={t("page.about")}>
      <Panel
        title={t("app.name")}
        aside={<b>{t("about.version", { version: `${version}+${BUILD_ID}` })}</b>}
      >
        <p class="muted">{t("about.intro")}</p>
      </Panel>
      <Panel title={t("about.licences")}>
        <p class="muted">{t("about.thanks")}</p>
        {!!error && <p role="alert">{t("about.failed")}</p>}
        <div class="licences" lang="en" dir="ltr" translate={false}>
          {licences?.map(({ name, version, license, text }) => (
            <Disclosure key={name} title={facts(`${name} ${version}`, license)}>
              {text.split(/\n\s*\n/).map((paragraph, i) => (
                <p key={i}>{paragraph}</p>
              ))}
            </Disclosure>
          ))}
        </div>
      </Panel>
    </Page>
  );
}
