import type { JSX } from "preact";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

export interface Question {
  title: string;
  body: string;
  yes: string;
  no: string;
}

interface ConfirmProps {
  question: Question;
  onYes(): void;
  onNo(): void;
}

/** The safe answer lies lowest, where a double tap would land. */
export function Confirm({ question, onYes, onNo }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={question.title} onClose={onNo}>
      <p>{question.body}</p>
      <Button onClick={onYes}>{question.yes}</Button>
      <Button tone="primary" onClick={onNo}>
        {question.no}
      </Button>
    </Dialog>
  );
}
