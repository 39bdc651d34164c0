import "./page.css";
import type { ComponentChildren, JSX } from "preact";
import { goHome } from "../../platform/history.ts";
import { common } from "../words/common.ts";
import { IconButton } from "./button.tsx";
import { Main } from "./main.tsx";

/** A scrolling screen with a title and a way home. */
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
          <IconButton icon="back" label={common.home} onClick={goHome} />
          <h1>{title}</h1>
        </header>
        {children}
      </div>
    </Main>
  );
}

export function Panel({
  title,
  children,
}: {
  title?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="panel stack">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
