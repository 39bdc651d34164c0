import "../page/notices.css";
import "../result/result.css";
import "./room-result.css";
import { ChevronRight } from "@lucide/icons";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { navigate } from "../../platform/history.ts";
import { isSolo } from "../../play/games/list.ts";
import type { Result } from "../../play/games/results.ts";
import type { LiveGame } from "../../play/rooms/client/live-game.ts";
import { TableGame } from "../../play/rooms/client/table-game.ts";
import { endedOf, keeperOf, placesBySeat } from "../../play/rooms/keep.ts";
import type { GameView, Member } from "../../play/rooms/view.ts";
import { Button } from "../kit/button.tsx";
import { Finale } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { useRoom } from "../members/context.ts";
import { namesOf } from "../members/names.ts";
import { optionsOf } from "../members/state.ts";
import { modeName } from "../members/words.ts";
import { useLibrary } from "../page/context.ts";
import { Confetti } from "../result/confetti.tsx";
import { useAfterGame } from "../result/use-after-game.ts";
import { useCue } from "../table/cues.ts";
import { type Ending, raceEnding, tableEnding } from "./ending.ts";
import { OwnRace } from "./own-race.tsx";
import { Places, type Row } from "./places.tsx";
import { Podium } from "./podium.tsx";
import { Rematch } from "./rematch.tsx";

interface RoomResultProps {
  game: LiveGame;
  /** Goes to the lobby. */
  onAnother(): void;
}

/** The games whose end has been marked, so that coming back from a review is quiet. */
const announced = new WeakSet<LiveGame>();

/** The end of a room's game, for its players and its watchers. */
export function RoomResult({ game, onAnother }: RoomResultProps): JSX.Element | null {
  const { client, leave } = useRoom();
  const view = game.view.value;
  const ending = endingOf(game, view);
  const result = useMemo(() => resultOf(game, client.code), [game]);
  const [isNews] = useState(!announced.has(game));
  const mine = ending?.finishers.find(({ isMe }) => isMe);
  // A watcher's screen may be the projector's, and cheers for anyone.
  const isCheered = (mine ?? ending?.finishers[0])?.place === 1;
  const isUnsaved = keeperOf(useLibrary()).unsaved.value;
  const cue = useCue();
  const members = client.room.value?.members ?? [];
  const rows = ending ? rowsOf(ending, view, members, client.you.value) : [];
  // A list that grew for a newcomer would move Review.
  const rowsAtFirst = useMemo(() => rows.length, [!ending]);

  useEffect(() => {
    announced.add(game);
    if (isNews && isCheered) cue("finish");
  }, []);

  if (!ending) return null;
  const aside = (
    <small class="muted">
      {facts(t("placed.gameNumber", { n: view.number }), modeName(optionsOf(view.choice)))}
    </small>
  );
  const review = result && (
    <Button tone="link" disabled={isUnsaved} onClick={() => navigate(`#/review/${result.id}`)}>
      {t("result.review")}
      <Icon of={ChevronRight} />
    </Button>
  );

  return (
    <Finale title={t("result.title")} aside={aside} onClose={onAnother}>
      {isNews && isCheered && <Confetti />}
      {result && <AfterGame result={result} />}
      <div class="outcome room-outcome">
        <Podium {...ending} />
        <div class="details" style={{ "--rows": rowsAtFirst }}>
          {result && isUnsaved && (
            <p class="notice" role="alert">
              {t("notice.unsaved")}
            </p>
          )}
          {result && isSolo(result) && <OwnRace result={result} />}
          <Places rows={rows} aside={review} />
        </div>
        <div class="row onward">
          <Rematch played={view} />
          <Button onClick={onAnother}>{t("placed.another")}</Button>
          <Button onClick={leave}>{t("room.leave")}</Button>
        </div>
      </div>
    </Finale>
  );
}

function AfterGame({ result }: { result: Result }): null {
  useAfterGame(result);
  return null;
}

function endingOf(game: LiveGame, view: GameView): Ending | undefined {
  const { choice, players, standings } = view;
  const table = game instanceof TableGame ? game.session.state.value : undefined;
  const seating = { seat: game.seat, players, places: placesBySeat(view, table?.game.log ?? []) };
  if (choice.way === "race") return raceEnding(seating, choice.options, standings);
  return table && tableEnding(seating, table);
}

/** As this device stores it. A watcher has none. */
function resultOf(game: LiveGame, code: string): Result | undefined {
  const [{ seat, view }, save] = [game, game.toSave()];
  return save && seat !== undefined
    ? endedOf({ code, view: view.peek(), seat, save })?.result
    : undefined;
}

/** The game's players, and then the members who sat it out but have wins or will play the next. */
function rowsOf(
  { finishers }: Ending,
  { players }: GameView,
  members: readonly Member[],
  you: number | undefined,
): Row[] {
  const others = members.filter(
    ({ id, wins, isWatching, isAway }) =>
      !players.some((player) => player.id === id) && (wins > 0 || !(isWatching || isAway)),
  );
  const names = namesOf([...players, ...others]).slice(players.length);
  return [
    ...finishers.map((finisher) => ({
      ...finisher,
      member: members.find(({ id }) => id === players[finisher.seat]?.id),
    })),
    ...others.map((member, i) => ({
      ...{ member, name: names[i] ?? "", look: member.look, isMe: member.id === you },
      ...{ place: undefined, line: "" },
    })),
  ];
}
