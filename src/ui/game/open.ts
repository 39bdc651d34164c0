import { navigate } from "../../platform/history.ts";
import { makeAddress, slotOf } from "../../play/address.ts";
import type { Options } from "../../play/save.ts";
import type { Library } from "../../play/storage/library.ts";

/** Goes to a game to play it: an ended one in the slot makes way for a new deal. */
export function openGame(library: Library, options: Options): void {
  const slot = library.slot(slotOf({ options }));
  const go = (): void => {
    if (slot.session.peek()?.state.peek().result) slot.deal(options);
    navigate(makeAddress({ options }));
  };
  if (slot.ready.peek()) go();
  else void slot.sync().then(go);
}
