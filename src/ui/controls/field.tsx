import "./field.css";
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Problem } from "../../play/problem.ts";
import { describeProblem } from "../words/problems.ts";

interface FieldFormProps<T> {
  label: string;
  submit: string;
  text: string;
  numeric?: boolean;
  /** On one line with its button, and labelled from within. */
  inline?: boolean;
  parse(text: string): T | Problem;
  onText(text: string): void;
  onSubmit(value: T): void;
  /** Shown between the field and its button. */
  children?: ComponentChildren;
}

/** A form with one text field, which says what is wrong with it instead of submitting. */
export function FieldForm<T>(props: FieldFormProps<T>): JSX.Element {
  const [refused, setRefused] = useState<{ text: string; problem: Problem }>();
  const problem = refused?.text === props.text ? refused.problem : undefined;
  const problemId = useId();

  function submit(event: Event): void {
    event.preventDefault();
    const value = props.parse(props.text);
    if (value instanceof Problem) setRefused({ text: props.text, problem: value });
    else props.onSubmit(value);
  }

  return (
    <form class={props.inline ? "inline-form" : "stack"} onSubmit={submit}>
      <label class="field">
        <span class={props.inline ? "spoken" : undefined}>{props.label}</span>
        <input
          type="text"
          inputMode={props.numeric ? "numeric" : "text"}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          placeholder={props.inline ? props.label : undefined}
          value={props.text}
          aria-invalid={!!problem}
          aria-describedby={problem && problemId}
          onInput={(event) => props.onText(event.currentTarget.value)}
        />
      </label>
      {problem && (
        <p class="warning" id={problemId} role="alert">
          {describeProblem(problem)}
        </p>
      )}
      {props.children}
      <button type="submit" class={props.inline ? "button" : "button primary"}>
        {props.submit}
      </button>
    </form>
  );
}
