import { useEffect, useState } from "preact/hooks";

/** Redraws the component just as each second turns on a running clock. */
export function useTicking(clock: { elapsed(): number }, running: boolean): void {
  const [, redraw] = useState({});
  useEffect(() => {
    if (!running) return;
    const tick = setTimeout(() => redraw({}), 1000 - (clock.elapsed() % 1000));
    return () => clearTimeout(tick);
  });
}
