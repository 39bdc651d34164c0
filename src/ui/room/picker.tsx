import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SET_MODE_NAMES } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { Choice } from "../../play/rooms/view.ts";
import { RUMMY_MODES, rummyOptions } from "../../play/rummy/options.ts";
import { PENALTY_SECONDS, strictIf } from "../../play/set/description.ts";
import { Choices, Switch } from "../kit/choices.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { useRoom } from "../members/context.ts";
import { atOneTable, optionsOf, type RaceOptions } from "../members/state.ts";
import { modeLine, modeName, wayName } from "../members/words.ts";
import { lookOf, PRESETS } from "../modes/looks.tsx";
import { Tile } from "../modes/modes.tsx";
import { OtherSize, OwnSize } from "../modes/rummy.tsx";

/** Every mode of both games. One that can't be played at one table makes the game a race. */
export function Picker({ choice, onClose }: { choice: Choice; onClose(): void }): JSX.Element {
  const { client } = useRoom();
  const chosen = optionsOf(choice);
  const [game, setGame] = useState(chosen.game);
  const [isStrict, setStrict] = useState(chosen.game === "set" && !!chosen.strict);
  const [isSizing, setSizing] = useState(false);

  function choiceOf(options: RaceOptions): Choice {
    return (choice.way === "table" && atOneTable(options)) || { way: "race", options };
  }

  function choose(options: RaceOptions): void {
    client.send({ type: "choose", choice: choiceOf(options) });
    onClose();
  }

  function switchStrict(on: boolean): void {
    setStrict(on);
    if (chosen.game === "set")
      client.send({ type: "choose", choice: choiceOf(strictIf(on, chosen.mode)) });
  }

  function tile(options: RaceOptions, name = modeName(options)): JSX.Element {
    const { way } = choiceOf(options);
    return (
      <Tile
        key={name}
        {...lookOf(options)}
        name={name}
        line={modeLine(options, way)}
        onClick={() => choose(options)}
      >
        {way !== choice.way && <span class="badge">{wayName(way)}</span>}
      </Tile>
    );
  }

  if (isSizing)
    return (
      <OwnSize
        ranks={chosen.game === "rummy" ? chosen.ranks : undefined}
        submit={t("backup.done")}
        onSubmit={choose}
        onClose={onClose}
      />
    );
  return (
    <Dialog title={t("setup.mode")} onClose={onClose}>
      <div class="picker either stack">
        <Choices<RaceOptions["game"]>
          untitled
          label={t("setup.mode")}
          options={{ set: t("game.set"), rummy: t("game.rummy") }}
          value={game}
          onChange={setGame}
        />
        {game === "set" ? (
          <div class="mode-grid">
            {SET_MODE_NAMES.map((mode) => tile(strictIf(isStrict, mode)))}
          </div>
        ) : (
          <div class="mode-grid">
            {RUMMY_MODES.map((mode) => tile(rummyOptions(mode)))}
            {PRESETS.map(({ name, ranks }) => tile(rummyOptions(ranks), t(`modes.${name}`)))}
            <OtherSize onClick={() => setSizing(true)} />
          </div>
        )}
        {game === "set" && choice.way === "race" && (
          <Switch
            label={t("strict.switch", { n: PENALTY_SECONDS })}
            on={isStrict}
            onChange={switchStrict}
          />
        )}
      </div>
    </Dialog>
  );
}
