import "./modes.css";
import type { JSX } from "preact";
import { SET_MODE_NAMES, type SetModeName } from "../../engine/index.ts";
import { slotOf } from "../../play/address.ts";
import type { Options } from "../../play/save.ts";
import { Dialog } from "../controls/dialog.tsx";
import { openGame } from "../game/open.ts";
import { useLibrary } from "../library.ts";
import { ModePicture } from "../set/mode-picture.tsx";
import { home } from "../words/home.ts";
import { modeGuide } from "../words/mode-guide.ts";
import { modes } from "../words/modes.ts";

export function ModesDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={home.modesTitle} onClose={onClose}>
      {SET_MODE_NAMES.map((mode) => (
        <ModeChoice key={mode} mode={mode} />
      ))}
    </Dialog>
  );
}

function ModeChoice({ mode }: { mode: SetModeName }): JSX.Element {
  const library = useLibrary();
  const options: Options = { game: "set", mode };
  const session = library.slot(slotOf({ options })).session.value;

  function choose(): void {
    library.settings.change({ mode });
    openGame(library, options);
  }

  return (
    <button
      type="button"
      class="mode"
      aria-current={library.settings.current.value.mode === mode}
      onClick={choose}
    >
      <ModePicture mode={mode} />
      <span class="mode-words">
        <b>{modes[mode].name}</b>{" "}
        {session?.isUnderWay() && <span class="badge">{home.inProgress}</span>}
        <span class="line">{modeGuide[mode].line}</span>
      </span>
    </button>
  );
}
