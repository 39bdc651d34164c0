import "./handed.css";
import "./layout.css";
import { ChevronLeft } from "@lucide/icons";
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../locales/index.ts";
import { goBack } from "../../platform/history.ts";
import type { Options } from "../../play/games/list.ts";
import { IconButton } from "../kit/button.tsx";
import { Main } from "../page/main.tsx";
import { GAME_OF } from "../words/names.ts";
import { clickOnLift } from "./press.ts";

interface TableLayoutProps {
  game: Options["game"];
  /** Names the window, and the screen for a screen reader. */
  title: string;
  /** For a screen's own style. */
  class?: string;
  onBack?(): void;
  /** The middle of the header, and its far end. */
  readings: ComponentChildren;
  corner?: ComponentChildren;
  /** What lies between the header and the status line, such as progress. */
  above?: ComponentChildren;
  status: ComponentChildren;
  isWarning?: boolean;
  /** Whether the clock stands still, so that the cards must not be studied. */
  isStopped?: boolean | ReadonlySignal<true | undefined>;
  actions?: ComponentChildren;
  /** Lie over the screen. */
  dialogs?: ComponentChildren;
  children: ComponentChildren;
}

/** Cards on felt, with a header, a status line and actions under the thumb. */
export function TableLayout(props: TableLayoutProps): JSX.Element {
  return (
    <Main title={props.title} felt={GAME_OF[props.game]}>
      <div class={`frame ${props.class ?? ""}`}>
        <header>
          <h1 class="spoken">{props.title}</h1>
          <IconButton icon={ChevronLeft} label={t("app.back")} onClick={props.onBack ?? goBack} />
          <div class="readings">{props.readings}</div>
          {props.corner}
        </header>
        <div class="above">{props.above}</div>
        <div class="status" role="status" data-warning={props.isWarning || undefined}>
          {props.status}
        </div>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a long press from opening a menu */}
        <div
          class="board"
          data-stopped={props.isStopped || undefined}
          onContextMenu={(event) => event.preventDefault()}
        >
          {props.children}
        </div>
        {props.actions && (
          <div class="actions" onTouchEnd={clickOnLift}>
            {props.actions}
          </div>
        )}
      </div>
      {props.dialogs}
    </Main>
  );
}
