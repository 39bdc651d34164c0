import "./page.css";
import { ChevronLeft } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../locales/index.ts";
import { goBack } from "../../platform/history.ts";
import { IconButton } from "../kit/button.tsx";
import { Main } from "./main.tsx";

interface PageProps {
  title: string;
  /** Stands opposite Back. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** A scrolling screen with a title and a way back. */
export function Page({ title, aside, children }: PageProps): JSX.Element {
  return (
    <Main title={title}>
      <div class="page stack">
        <header>
          <IconButton icon={ChevronLeft} label={t("app.back")} onClick={goBack} />
          <h1>{title}</h1>
          {aside}
        </header>
        {children}
      </div>
    </Main>
  );
}
