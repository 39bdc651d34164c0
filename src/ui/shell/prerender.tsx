// Runs in the build, with `build/no-browser.ts` in place of `platform/`.

import { renderToString } from "preact-render-to-string";
import type { Flow } from "../../play/flow/flow.ts";
import { Library } from "../../play/storage/library.ts";
import { Repository } from "../../play/storage/repository.ts";
import { Home } from "../home/home.tsx";
import { inkProperties, inks } from "../kit/appearance.ts";
import { ServicesContext } from "../page/context.ts";

/** The HTML of Home for someone who has never played. */
export function renderHome(): string {
  const noStorage = { transact: () => new Promise<never>(() => {}), announce() {}, listen() {} };
  const library = new Library(new Repository(noStorage));
  // Without storage, Home shows the usual settings and no games.
  library.settings.ready.value = library.settings.unsaved.value = true;
  return renderToString(
    // Only a tap uses the flow.
    <ServicesContext.Provider value={{ library, flow: {} as Flow }}>
      <div style={inkProperties(inks.value)}>
        <Home />
      </div>
    </ServicesContext.Provider>,
  );
}
