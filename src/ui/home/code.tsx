import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../platform/history.ts";
import { parseInvitation } from "../../play/invitation.ts";
import { FieldForm } from "../controls/field.tsx";
import { home } from "../words/home.ts";

/** On iOS a link opens in Safari, so this is the way to get it into the installed app. */
export function CodeField(): JSX.Element {
  const [text, setText] = useState("");
  return (
    <FieldForm
      inline
      label={home.codeLabel}
      submit={home.open}
      text={text}
      parse={parseInvitation}
      onText={setText}
      onSubmit={navigate}
    />
  );
}
