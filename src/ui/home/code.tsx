import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../platform/history.ts";
import { makeAddress } from "../../play/address.ts";
import { parseDealCode } from "../../play/codes.ts";
import { Dialog } from "../controls/dialog.tsx";
import { FieldForm } from "../controls/field.tsx";
import { home } from "../words/home.ts";

export function CodeDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [text, setText] = useState("");
  return (
    <Dialog title={home.codeTitle} onClose={onClose}>
      <p>{home.codeHelp}</p>
      <FieldForm
        label={home.codeLabel}
        placeholder={home.codeExample}
        submit={home.play}
        text={text}
        parse={parseDealCode}
        onText={setText}
        onSubmit={(deal) => navigate(makeAddress(deal))}
      />
    </Dialog>
  );
}
