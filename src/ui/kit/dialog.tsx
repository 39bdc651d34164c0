import "./dialog.css";
import { X } from "@lucide/icons";
import type { ComponentChildren, DialogHTMLAttributes, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { IconButton } from "./button.tsx";
import { openDialogs } from "./open-dialogs.ts";
import { numb } from "./stray-taps.ts";
import { useCount } from "./use-count.ts";

/** The end of a game finds the player's fingers still on their way to the cards. */
const FINALE_MS = 600;

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A sheet from the bottom of the screen, open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const titleId = useId();
  return (
    <Modal class="sheet" aria-labelledby={titleId} onClose={onClose} onOutside={onClose}>
      <div class="stack">
        <header>
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={X} label={t("app.close")} onClick={onClose} />
        </header>
        {children}
      </div>
    </Modal>
  );
}

/** Fills the screen when a game or a drill ends. `aside` stands opposite its Close button. */
export function Finale({
  title,
  aside,
  onClose,
  children,
}: DialogProps & { aside?: ComponentChildren }): JSX.Element {
  return (
    <Modal
      class="finale"
      data-surface="result"
      aria-label={title}
      onClose={onClose}
      numbFor={FINALE_MS}
    >
      <header>
        <IconButton icon={X} label={t("app.close")} onClick={onClose} />
        {aside}
      </header>
      {children}
    </Modal>
  );
}

interface ModalProps extends Omit<DialogHTMLAttributes<HTMLDialogElement>, "onClose"> {
  numbFor?: number;
  onClose(): void;
  onOutside?(): void;
}

function Modal({ numbFor, onClose, onOutside, ...attributes }: ModalProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget | null>(null);
  useCount(openDialogs);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.focus();
    if (dialog && numbFor) numb(dialog, numbFor);
    // Closing, rather than just removing it, hands the focus back to where it was.
    return () => dialog?.close();
  }, []);

  function closeIfOutside(event: MouseEvent): void {
    // A drag that starts inside, as in selecting text, also ends in a click on the backdrop.
    if (event.target === ref.current && pressed.current === ref.current) onOutside?.();
  }

  return (
    <dialog
      {...attributes}
      ref={ref}
      tabIndex={-1}
      onClose={() => ref.current?.isConnected && onClose()}
      onPointerDown={({ target }) => {
        pressed.current = target;
      }}
      onClickCapture={closeIfOutside}
    />
  );
}
