import "./choice.css";
import { ChevronRight, CircleQuestionMark } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Choice } from "../../play/rooms/view.ts";
import { Choices } from "../kit/choices.tsx";
import { Icon } from "../kit/icon.tsx";
import { useRoom } from "../members/context.ts";
import { atOneTable, optionsOf } from "../members/state.ts";
import { modeLine, modeName, wayName } from "../members/words.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { ModePicture } from "./picture.tsx";

const Picker = onDemand(async () => (await import("./picker.tsx")).Picker);
const Rules = onDemand(async () => (await import("./rules.tsx")).Rules);

/** The host chooses it. A guest's tap shows its rules. */
export function NextGame({ choice }: { choice: Choice }): JSX.Element {
  const { client } = useRoom();
  const [isOpen, setOpen] = useState(false);
  const [isHost, options] = [client.isHost.value, optionsOf(choice)];
  const Sheet = isHost ? Picker : Rules;
  useFetchAhead(Sheet);

  function chooseWay(way: Choice["way"]): void {
    const chosen: Choice =
      way === "race" ? { way, options } : (atOneTable(options) ?? { way, mode: "classic" });
    client.send({ type: "choose", choice: chosen });
  }

  return (
    <div class="next-game stack">
      {isHost && (
        <fieldset class="either" disabled={client.link.value !== "live"}>
          <Choices
            untitled
            label={t("setup.mode")}
            options={{ table: wayName("table"), race: wayName("race") }}
            value={choice.way}
            onChange={chooseWay}
          />
        </fieldset>
      )}
      <button
        type="button"
        class="panel chosen"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <ModePicture options={options} />
        <span>
          <b>{modeName(options)}</b>{" "}
          <small class="muted">
            {facts(!isHost && wayName(choice.way), modeLine(options, choice.way))}
          </small>
        </span>
        <Icon of={isHost ? ChevronRight : CircleQuestionMark} />
        <span class="spoken"> {t(isHost ? "setup.mode" : "page.help")}</span>
      </button>
      <small class="muted">{t(`room.way.${choice.way}`)}</small>
      {isOpen && <Sheet choice={choice} onClose={() => setOpen(false)} />}
    </div>
  );
}
