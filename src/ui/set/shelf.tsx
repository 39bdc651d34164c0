import "./shelf.css";
import type { JSX } from "preact";
import { range, type SetCard, thirdCard } from "../../engine/index.ts";
import type { SetView } from "../../play/set-match.ts";
import { Cards } from "../controls/cards.tsx";
import { shelf as words } from "../words/mode-guide.ts";

/** What a mode shows above its table. Its room is kept from the start. */
export function Shelf({ view }: { view: SetView }): JSX.Element {
  return view.mode.shows === "found" ? <FoundSets view={view} /> : <FifthCard view={view} />;
}

function FoundSets({ view: { found, mode } }: { view: SetView }): JSX.Element {
  return (
    <ol class="shelf found-sets" aria-label={words.found}>
      {range(0, mode.goal ?? 0).map((place) => (
        <li key={place}>
          {found[place] ? (
            <Cards cards={inOrder(found[place])} />
          ) : (
            <span class="spoken">{words.notFound}</span>
          )}
        </li>
      ))}
    </ol>
  );
}

function FifthCard({ view: { found, mode } }: { view: SetView }): JSX.Element {
  const last = found.at(-1);
  const fifth = last && mode.reveal?.(last);
  if (!last || !fifth) return <p class="shelf placeholder">{words.fifthToCome}</p>;
  const [first, second] = pairsAround(fifth, last);
  return (
    <div class="shelf fifth-card" key={found.length}>
      <Cards cards={first} />
      <figure>
        <Cards cards={[fifth]} />
        <figcaption>{words.fifth}</figcaption>
      </figure>
      <Cards cards={second} />
    </div>
  );
}

function pairsAround(fifth: SetCard, cards: readonly SetCard[]): [SetCard[], SetCard[]] {
  const inFirst = (card: SetCard): boolean =>
    card === cards[0] || thirdCard(card, fifth).equals(cards[0]);
  return [cards.filter(inFirst), cards.filter((card) => !inFirst(card))];
}

function inOrder(cards: readonly SetCard[]): SetCard[] {
  return cards.toSorted((a, b) => a.getCardIndex() - b.getCardIndex());
}
