import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseRanks } from "../../play/codes.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { FieldForm } from "../controls/field.tsx";
import { openGame } from "../game/open.ts";
import { useLibrary } from "../library.ts";
import { home } from "../words/home.ts";

const PRESETS = ["5", "9", "13", "26", "99"];

export function RanksDialog({ ranks, onClose }: { ranks: number; onClose(): void }): JSX.Element {
  const library = useLibrary();
  const [text, setText] = useState(String(ranks));

  const play = (chosen: number): void => openGame(library, { game: "rummy", ranks: chosen });

  return (
    <Dialog title={home.ranksTitle} onClose={onClose}>
      <p>{home.ranksHelp}</p>
      <FieldForm
        label={home.ranksLabel}
        submit={home.play}
        numeric
        text={text}
        parse={parseRanks}
        onText={setText}
        onSubmit={play}
      >
        <div class="row">
          {PRESETS.map((preset) => (
            <Button
              key={preset}
              tone={preset === text ? "paper" : undefined}
              onClick={() => setText(preset)}
            >
              {preset}
            </Button>
          ))}
        </div>
      </FieldForm>
    </Dialog>
  );
}
