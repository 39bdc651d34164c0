import "./rail.css";
import type { JSX, RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

interface RailProps {
  hand: RefObject<HTMLElement | null>;
  /** Changes whenever the hand's cards may have moved. */
  round: number;
}

/** The part in view and the new cards, as fractions of the hand's whole length. */
interface Overview {
  start: number;
  length: number;
  marks: number[];
}

/** Phones hide scroll bars, so a hand that scrolls gets its own, with a dot for each new card. */
export function Rail({ hand, round }: RailProps): JSX.Element | null {
  const [overview, setOverview] = useState<Overview>();

  useEffect(() => {
    const element = hand.current;
    if (!element) return;
    const update = (): void => setOverview(survey(element));
    // An observer reports at once, and after layout, so that measuring costs nothing extra.
    const observer = new ResizeObserver(update);
    observer.observe(element);
    element.addEventListener("scroll", update, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", update);
    };
  }, [round]);

  if (!overview || overview.length > 0.995) return null;
  return (
    <div class="rail" dir="ltr">
      <span style={{ "--at": overview.start, "--length": overview.length }} />
      {overview.marks.map((mark, i) => (
        <i key={i} style={{ "--at": mark }} />
      ))}
    </div>
  );
}

function survey(hand: HTMLElement): Overview {
  const [whole, start, length, offset] =
    hand.scrollWidth > hand.clientWidth + 1
      ? (["scrollWidth", "scrollLeft", "clientWidth", "offsetLeft"] as const)
      : (["scrollHeight", "scrollTop", "clientHeight", "offsetTop"] as const);
  const drawn = hand.querySelectorAll<HTMLElement>(
    '.rank:has([data-state="drawn"], [data-state="offer"])',
  );
  return {
    start: hand[start] / hand[whole],
    length: hand[length] / hand[whole],
    marks: Array.from(drawn, (rank) => rank[offset] / hand[whole]),
  };
}
