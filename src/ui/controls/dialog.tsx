import "./dialog.css";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { common } from "../words/common.ts";
import { IconButton } from "./button.tsx";

const GHOST_MS = 500;

interface DialogProps {
  title: string;
  /** In the middle of the screen, where a stray tap on the game can neither use nor close it. */
  centered?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, centered, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget | null>(null);
  const openedAt = useMemo(() => performance.now(), []);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.focus();
    // Closing, rather than just removing it, hands the focus back to where it was.
    return () => dialog?.close();
  }, []);

  function screenClick(event: MouseEvent): void {
    // A dialog can open under a finger that is still down; that finger's click is not meant for it.
    // Not every browser says that a click came from a finger, so an early one counts as one too.
    const isEarly = event.detail > 0 && event.timeStamp - openedAt < GHOST_MS;
    const isGhost =
      ((event as PointerEvent).pointerType === "touch" || isEarly) && !pressed.current;
    if (isGhost) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    // A drag that starts inside, as in selecting text, also ends in a click on the backdrop.
    const isOutside = event.target === ref.current && pressed.current === ref.current;
    if (isOutside && !centered) onClose();
  }

  return (
    <dialog
      ref={ref}
      class={centered ? "centered" : "sheet"}
      aria-labelledby={titleId}
      tabIndex={-1}
      onClose={() => ref.current?.isConnected && onClose()}
      onPointerDown={({ target }) => {
        pressed.current = target;
      }}
      onClickCapture={screenClick}
    >
      <div class="stack">
        <header>
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={common.close} onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
