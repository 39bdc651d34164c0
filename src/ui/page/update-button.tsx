import type { JSX } from "preact";
import { updateReady } from "../../platform/offline.ts";
import { onDemand, useFetchAhead } from "./on-demand.tsx";

const UpdateOffer = onDemand(async () => (await import("./update-offer.tsx")).UpdateOffer);

/** Shown once a new release is ready. */
export function UpdateButton(): JSX.Element | null {
  // By then the host may no longer have this release's files.
  useFetchAhead(UpdateOffer);
  return updateReady.value ? <UpdateOffer /> : null;
}
