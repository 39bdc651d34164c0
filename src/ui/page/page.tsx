import "./page.css";
import { ChevronLeft } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../locales/index.ts";
import { goBack } from "../../platform/history.ts";
import { IconButton } from "../kit/button.tsx";
import { Main } from "./main.tsx";

/** A scrolling screen with a title and a way back. */
export function Page({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Main title={title}>
      <div class="page stack">
        <header>
          <IconButton icon={ChevronLeft} label={t("app.back")} onClick={goBack} />
          <h1>{title}</h1>
        </header>
        {children}
      </div>
    </Main>
  );
}
