import type { JSX } from "preact";
import { Card, judgeTriple, SetCard, type SetModeName } from "../../engine/index.ts";
import { Figure } from "../controls/cards.tsx";
import { ModePicture } from "../set/mode-picture.tsx";
import { help } from "../words/help.ts";
import { modeGuide } from "../words/mode-guide.ts";
import { modes } from "../words/modes.ts";
import { faultReason } from "../words/set.ts";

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
    </>
  );
}

export function ModeRules({ mode }: { mode: SetModeName }): JSX.Element {
  return (
    <div class="figure">
      <ModePicture mode={mode} />
      <p>
        <strong>{modes[mode].name}.</strong> {modeGuide[mode].rules}
      </p>
    </div>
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
