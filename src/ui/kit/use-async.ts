import { useEffect, useState } from "preact/hooks";

/** Both are undefined while the answer is awaited. */
export interface Awaiting<T> {
  value?: T;
  error?: unknown;
}

/** The answer to the question `inputs` describe. A late answer to an earlier one is dropped. */
export function useAsync<T>(
  question: () => Promise<T> | undefined,
  inputs: readonly unknown[],
): Awaiting<T> {
  const [answer, setAnswer] = useState<Awaiting<T> & { inputs: readonly unknown[] }>();
  useEffect(() => {
    let isCurrent = true;
    question()?.then(
      (value) => isCurrent && setAnswer({ value, inputs }),
      (error) => isCurrent && setAnswer({ error: error ?? true, inputs }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return answer?.inputs.every((input, i) => input === inputs[i]) ? answer : {};
}
