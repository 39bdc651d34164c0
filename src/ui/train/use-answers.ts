import { type Signal, useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { judgeTriple, type PickFault, SetCard } from "../../engine/index.ts";
import { toggled } from "../../play/game/selection.ts";
import { useEscape } from "../set/use-escape.ts";
import { useCue } from "../table/cues.ts";

export interface Answer {
  cards: SetCard[];
  /** Those of them that the player tapped. */
  chosen: number[];
  fault: PickFault | undefined;
}

interface Answering {
  answers: readonly Answer[];
  selection: Signal<number[]>;
  /** Gives the answer, if the tap completes one with the `given` cards. */
  tap(card: number, given: readonly SetCard[]): Answer | undefined;
}

/** Picks of three cards outside a game, each judged at once. */
export function useAnswers(): Answering {
  const [answers, setAnswers] = useState<readonly Answer[]>([]);
  const selection = useSignal<number[]>([]);
  const cue = useCue();
  useEscape(() => {
    selection.value = [];
  });

  function tap(card: number, given: readonly SetCard[]): Answer | undefined {
    if (given.some((own) => own.getCardIndex() === card)) return undefined;
    const chosen = toggled(selection.value, card);
    const cards = [...given, ...chosen.map(SetCard.fromIndex)];
    selection.value = cards.length < 3 ? chosen : [];
    if (cards.length < 3) return void cue("tap");
    const answer = { cards, chosen, fault: judgeTriple(cards) };
    const rightInARow = answers.length - answers.findLastIndex(({ fault }) => fault);
    cue(answer.fault ? "bad" : "good", rightInARow);
    setAnswers([...answers, answer]);
    return answer;
  }
  return { answers, selection, tap };
}
