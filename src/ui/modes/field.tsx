import "../kit/field.css";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../play/game/problem.ts";
import { describeProblem } from "../words/problems.ts";

interface FieldFormProps<T> {
  label: string;
  submit: string;
  initial?: string;
  numeric?: boolean;
  /** On a page, where it is not the main thing: it takes no focus, and its button is beside it. */
  inline?: boolean;
  parse(text: string): T | Problem;
  /** Says what has been read so far. */
  describe?(value: T): string | undefined;
  onSubmit(value: T): void;
}

/** A form with one text field, which says what is wrong with it instead of submitting. */
export function FieldForm<T>(props: FieldFormProps<T>): JSX.Element {
  const [text, setText] = useState(props.initial ?? "");
  const [refused, setRefused] = useState<string>();
  const [input, note] = [useRef<HTMLInputElement>(null), useRef<HTMLParagraphElement>(null)];
  const noteId = useId();
  const value = props.parse(text);
  const problem = value instanceof Problem && refused === text ? value : undefined;
  const description = value instanceof Problem ? undefined : props.describe?.(value);

  // After the dialog around it has opened, and taken the focus.
  useLayoutEffect(() => {
    if (!props.inline) queueMicrotask(() => input.current?.focus());
  }, []);
  useLayoutEffect(() => problem && note.current?.scrollIntoView({ block: "nearest" }), [refused]);

  function submit(event: Event): void {
    event.preventDefault();
    if (value instanceof Problem) setRefused(text);
    else props.onSubmit(value);
  }

  return (
    <form class={props.inline ? "inline-form" : "stack"} onSubmit={submit}>
      {/* Above the field, where a phone's keyboard can't hide it. */}
      <p
        ref={note}
        id={noteId}
        key={!problem}
        class={`field-note ${problem ? "warning" : "muted"}`}
        role={problem && "alert"}
      >
        {problem ? describeProblem(problem) : description}
      </p>
      <label class="field">
        {props.label}
        <input
          ref={input}
          type="text"
          dir="ltr"
          inputMode={props.numeric ? "numeric" : "text"}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          value={text}
          aria-invalid={!!problem}
          aria-describedby={noteId}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class={props.inline ? "button paper" : "button primary"}>
        {props.submit}
      </button>
    </form>
  );
}
