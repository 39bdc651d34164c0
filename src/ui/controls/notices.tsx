import "./notices.css";
import type { JSX } from "preact";
import type { Slot } from "../../play/storage/slot.ts";
import { notices } from "../words/safety.ts";
import { IconButton } from "./button.tsx";

/** What went wrong with storage. Notices take room of their own, and so cover nothing. */
export function Notices({ slots }: { slots: readonly Slot[] }): JSX.Element {
  const troubled = slots.find((slot) => slot.trouble.value);
  const trouble = troubled?.trouble.value;

  function dismiss(): void {
    if (troubled) troubled.trouble.value = undefined;
  }

  return (
    <div>
      {slots.some((slot) => slot.unsaved.value && slot.session.value) && (
        <p class="notice" role="alert">
          {notices.unsaved}
        </p>
      )}
      {trouble && (
        <div class="notice">
          <p role="alert">{notices[trouble]}</p>
          {trouble === "damaged" && (
            <IconButton icon="close" label={notices.dismiss} onClick={dismiss} />
          )}
        </div>
      )}
    </div>
  );
}
