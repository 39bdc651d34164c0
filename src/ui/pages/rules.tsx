import type { JSX } from "preact";
import { Card, judgeTriple, SET_MODE_NAMES, SetCard } from "../../engine/index.ts";
import { Figure } from "../controls/cards.tsx";
import { help } from "../words/help.ts";
import { faultReason, modes } from "../words/set.ts";

const SET = [new SetCard(1, 2, 1, 1), new SetCard(2, 2, 2, 2), new SetCard(3, 2, 3, 3)];
const NOT_SET = [new SetCard(2, 1, 1, 1), new SetCard(2, 2, 1, 1), new SetCard(2, 3, 2, 1)];

export function SetRules(): JSX.Element {
  const fault = judgeTriple(NOT_SET);
  return (
    <>
      <p>{help.set.intro()}</p>
      <Figure cards={SET} caption={help.set.isSet()} />
      {fault && <Figure cards={NOT_SET} caption={help.set.notSet(faultReason(fault))} />}
      <p>{help.set.end}</p>
      {SET_MODE_NAMES.map((mode) => (
        <p key={mode}>
          <strong>{modes[mode].name}.</strong> {modes[mode].line}
        </p>
      ))}
    </>
  );
}

export function RummyRules(): JSX.Element {
  return (
    <>
      <p>{help.rummy.intro}</p>
      <ul>
        {help.rummy.rolls.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <Figure cards={[0, 1, 3].map((suit) => new Card(suit, 5))} caption={help.rummy.kind} />
      <Figure
        cards={[7, 8, 9].map((rank) => new Card(Card.HEART, rank))}
        caption={help.rummy.run}
      />
      <p>{help.rummy.tip}</p>
      <p>{help.rummy.goOut}</p>
    </>
  );
}
