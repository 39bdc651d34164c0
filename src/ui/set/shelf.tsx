import "./shelf.css";
import "./tray.css";
import type { JSX } from "preact";
import { type AnySetCard, range, thirdCard } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { SetView } from "../../play/set/match.ts";
import { Cards } from "../cards/cards.tsx";
import { PairsAndMissing } from "../cards/missing.tsx";

const SPLITS = ["111111", "111222", "123123", "112113"];

const SHELVES = { found: FoundSets, revealed: FifthCard, missing: MissingCards };

/** What a mode shows above its table. Its room is kept from the start. */
export function Shelf({ view }: { view: SetView }): JSX.Element | null {
  const Shown = view.mode.shows && SHELVES[view.mode.shows];
  return Shown ? <Shown view={view} /> : null;
}

function FoundSets({ view: { found, mode } }: { view: SetView }): JSX.Element {
  return (
    <ol class="shelf found-sets" aria-label={t("set.shelf.found")}>
      {range(0, mode.goal ?? 0).map((place) => (
        <li key={place}>
          {found[place] ? (
            <Cards cards={inOrder(found[place])} />
          ) : (
            <span class="spoken">{t("set.shelf.notFound")}</span>
          )}
        </li>
      ))}
    </ol>
  );
}

function FifthCard({ view: { found, mode } }: { view: SetView }): JSX.Element {
  const last = found.at(-1);
  const fifth = last && mode.reveal?.(last);
  if (!last || !fifth) return <p class="shelf placeholder">{t("set.shelf.fifthToCome")}</p>;
  const [first, second] = pairsAround(fifth, last);
  return (
    <div class="shelf fifth-card" key={found.length}>
      <Cards cards={first} />
      <figure>
        <Cards cards={[fifth]} />
        <figcaption>{t("set.shelf.fifth")}</figcaption>
      </figure>
      <Cards cards={second} />
    </div>
  );
}

/** Nobody keeps this rule in their head, so it stays. A hint's cards, or the last find, lie beside it. */
function MissingCards({ view: { found, mode, hint, last: move } }: { view: SetView }): JSX.Element {
  const hinted = hint?.pick.length ? mode.missing?.(hint.pick) : undefined;
  const last = found.at(-1);
  const missing = last && mode.missing?.(last);
  const shown = missing ? (
    <PairsAndMissing key={found.length} pick={last} missing={missing} />
  ) : (
    <Splits />
  );
  return (
    <div class="shelf missing-shelf">
      <p>{t("set.shelf.splits")}</p>
      {hinted ? (
        <div class="hinted-cards">
          <Cards cards={hinted} />
          {move?.type === "miss" && <span aria-hidden="true">{t("set.hint.missing")}</span>}
        </div>
      ) : (
        shown
      )}
    </div>
  );
}

/** The four ways in which six cards may share a feature, here their colour. */
function Splits(): JSX.Element {
  return (
    <div class="splits-shown" aria-hidden="true">
      {SPLITS.map((colors) => (
        <span key={colors}>
          {Array.from(colors, (color, i) => (
            <i key={i} data-ink={color} />
          ))}
        </span>
      ))}
    </div>
  );
}

function pairsAround(
  fifth: AnySetCard,
  cards: readonly AnySetCard[],
): [AnySetCard[], AnySetCard[]] {
  const inFirst = (card: AnySetCard): boolean =>
    card === cards[0] || thirdCard(card, fifth).equals(cards[0]);
  return [cards.filter(inFirst), cards.filter((card) => !inFirst(card))];
}

function inOrder(cards: readonly AnySetCard[]): AnySetCard[] {
  return cards.toSorted((a, b) => a.getCardIndex() - b.getCardIndex());
}
