import "./page.css";
import { CalendarDays, ChartNoAxesColumn, GraduationCap, Layers } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../locales/index.ts";
import { openTab } from "../../platform/history.ts";
import { Icon } from "../kit/icon.tsx";
import { Main } from "./main.tsx";

const TABS = [
  { tab: "play", href: "#/", icon: Layers },
  { tab: "daily", href: "#/daily", icon: CalendarDays },
  { tab: "learn", href: "#/learn", icon: GraduationCap },
  { tab: "stats", href: "#/stats", icon: ChartNoAxesColumn },
] as const;

interface TabPageProps {
  tab: (typeof TABS)[number]["tab"];
  /** In place of the tab's name. */
  heading?: ComponentChildren;
  /** Stands opposite the heading. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** One of the four screens that lie side by side. */
export function TabPage({ tab, heading, aside, children }: TabPageProps): JSX.Element {
  const name = t(`page.${tab}`);
  const tabs = (
    <nav aria-label={t("app.tabs")}>
      {TABS.map(({ tab: each, href, icon }) => (
        <a
          key={each}
          href={href}
          aria-current={each === tab ? "page" : undefined}
          onClick={(event) => {
            event.preventDefault();
            if (each !== tab) openTab(href);
          }}
        >
          <span>
            <Icon of={icon} />
          </span>
          {t(`page.${each}`)}
        </a>
      ))}
    </nav>
  );
  return (
    <Main title={heading ? undefined : name} tabs={tabs}>
      <div class="page stack" data-tab={tab}>
        <header>
          <h1>{heading ?? name}</h1>
          {aside}
        </header>
        {children}
      </div>
    </Main>
  );
}
