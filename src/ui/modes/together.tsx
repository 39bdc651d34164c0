import { Hourglass } from "@lucide/icons";
import type { JSX } from "preact";
import {
  itemAt,
  MAX_PLAYERS,
  MIN_PLAYERS,
  range,
  type SetModeName,
  WAITS,
} from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { Player } from "../../play/contest/options.ts";
import { seated, TOGETHER } from "../../play/contest/together.ts";
import { MAX_NAME_LENGTH } from "../../play/game/fields.ts";
import { tidyName } from "../../play/links/name.ts";
import { SeatShape } from "../contest/avatar.tsx";
import { Choices } from "../kit/choices.tsx";
import { Icon } from "../kit/icon.tsx";
import { useLibrary } from "../page/context.ts";
import { namesOf, SetupPage, type ShownMode, WithMode } from "./setup.tsx";
import { Sharing } from "./sharing.tsx";

export function TogetherModes(): JSX.Element {
  return <WithMode game="together" Setup={TogetherSetup} />;
}

function TogetherSetup({ mode, showMode }: ShownMode): JSX.Element {
  const { settings } = useLibrary();
  const chosen = TOGETHER.chosen(settings.current.value);
  const count = chosen.players.length;
  // Those who sit out are remembered too.
  const players = seated(MAX_PLAYERS, settings.current.value.players);

  function chooseMode(mode: SetModeName): void {
    showMode(mode);
    settings.change({ together: { mode, count } });
  }

  return (
    <SetupPage options={{ ...chosen, mode }} banner={<Sharing seats={count} />} onMode={chooseMode}>
      <Choices
        label={t("together.seats")}
        options={namesOf(range(MIN_PLAYERS, MAX_PLAYERS + 1), (n) => t("stats.number", { n }))}
        value={`${count}`}
        onChange={(each) =>
          settings.change({ together: { mode: chosen.mode, count: Number(each) } })
        }
      />
      {players.slice(0, count).map((player, seat) => (
        <Sitter
          key={seat}
          {...{ seat, player }}
          onChange={(changed) => settings.change({ players: players.with(seat, changed) })}
        />
      ))}
      <small class="muted">{t("help.together.wait")}</small>
    </SetupPage>
  );
}

interface SitterProps {
  seat: number;
  player: Player;
  onChange(player: Player): void;
}

function Sitter({ seat, player, onChange }: SitterProps): JSX.Element {
  const n = seat + 1;
  return (
    <div class="sitter">
      <SeatShape seat={seat} />
      <input
        type="text"
        // An empty field would run left to right, whatever its placeholder.
        dir={player.name ? "auto" : undefined}
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        maxLength={MAX_NAME_LENGTH}
        aria-label={t("setup.nameOf", { n })}
        placeholder={t("together.player", { n })}
        value={player.name}
        onInput={({ currentTarget }) => onChange({ ...player, name: currentTarget.value })}
        // Not as it is typed, or no space could be.
        onBlur={() => onChange({ ...player, name: tidyName(player.name) })}
      />
      <label class="sitter-wait" data-waits={player.wait > 0 || undefined}>
        <Icon of={Hourglass} />
        <select
          aria-label={t("setup.waitOf", { n })}
          value={player.wait}
          onChange={({ currentTarget }) =>
            onChange({ ...player, wait: itemAt(WAITS, currentTarget.selectedIndex) })
          }
        >
          {WAITS.map((wait) => (
            <option key={wait} value={wait}>
              {wait ? t("computer.wait", { n: wait }) : t("setup.noWait")}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
