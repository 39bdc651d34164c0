import type { Signal } from "@preact/signals-core";
import { ReplayError } from "../../game/log.ts";
import { loadRules } from "../../games/list.ts";
import { replay, type Save } from "../../games/save.ts";
import type { Library } from "../../storage/library.ts";
import { keepRoomGame } from "../keep.ts";
import type { Said } from "../protocol.ts";
import type { GameView } from "../view.ts";
import type { Line, LiveGame } from "./live-game.ts";
import { RaceGame } from "./race-game.ts";
import type { Seat } from "./seat.ts";
import type { Draft } from "./setup.ts";
import { TableGame } from "./table-game.ts";

export type GameNews = Said<"welcome" | "room" | "event" | "late" | "standing" | "refused">;

/** What the games need of the room's client. */
export interface Place {
  library: Library;
  seat: Seat;
  line: Line;
}

export async function openGames(
  place: Place,
  current: Signal<LiveGame | undefined>,
): Promise<Games> {
  await loadRules();
  return new Games(place, current);
}

/** A room's games on one phone: it starts each, passes the server's news to it, and stores it. */
export class Games {
  private you: number | undefined;
  /** How many of the table's events have come. */
  private events = 0;
  /** The number of the last game that has been handed to storage, and when storage has them all. */
  private kept = 0;
  private keeping: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly place: Place,
    private readonly current: Signal<LiveGame | undefined>,
  ) {}

  /** Says whether the news fits what came before. A game that it has broken is dropped. */
  hear(news: GameNews): boolean {
    try {
      if (news.type === "welcome") this.welcome(news);
      else if (news.type === "room") this.show(news.room.game, news.clock, news.log);
      else return this.pass(news);
      return true;
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      this.drop();
      return false;
    }
  }

  /** Stores what has been played of a game that this player will not see to its end. */
  abandon(): void {
    const game = this.current.peek();
    const save = game?.toSave();
    if (game && save && save.log.length > 0 && !game.view.peek().isOver)
      void this.keep(game, givenUp(save));
    this.drop();
  }

  drop(): void {
    this.current.peek()?.close();
    this.current.value = undefined;
  }

  private welcome({ you, room, clock, log, missed }: Said<"welcome">): void {
    if (you !== this.you) {
      this.abandon();
      [this.you, this.kept] = [you, 0];
    }
    for (const played of missed) {
      const game = this.start(played.game, 0, played.log);
      this.keepIfOver(game);
      game.close();
    }
    this.show(room.game, clock, log);
  }

  private show(view: GameView | undefined, clock: number, log?: readonly unknown[]): void {
    const before = this.current.peek();
    if (view && before && isSameGame(before.view.peek(), view)) {
      before.sync(view, clock, log);
      this.events = log?.length ?? this.events;
    } else {
      this.drop();
      this.current.value = view && this.start(view, clock, log ?? []);
      this.events = log?.length ?? 0;
    }
    const game = this.current.peek();
    if (game) this.keepIfOver(game);
  }

  private pass(news: Said<"event" | "late" | "standing" | "refused">): boolean {
    const game = this.current.peek();
    const number = game?.view.peek().number ?? 0;
    if ("game" in news && news.game !== number) return news.game < number;
    if (news.type === "event") {
      if (news.index !== this.events) return news.index < this.events;
      this.events++;
    }
    game?.hear(news);
    return true;
  }

  private start(view: GameView, clock: number, log: readonly unknown[]): LiveGame {
    const index = view.players.findIndex(({ id }) => id === this.you);
    const seat = index < 0 ? undefined : index;
    const { line } = this.place;
    const setup = { line, view, seat, clock, log, draft: this.draftOf(view) };
    return view.choice.way === "table" ? new TableGame(setup) : new RaceGame(setup);
  }

  private draftOf(view: GameView): Draft {
    const { seat } = this.place;
    const { draft } = seat.record;
    return {
      kept: draft && isSameGame(draft, view) ? draft.kept : undefined,
      keep: (kept) => {
        seat.change({ draft: { number: view.number, seed: view.seed, kept } });
        // A race that is run is a solo result at once, whenever the others finish.
        const game = this.current.peek();
        const save = game?.toSave();
        if (game && save?.endedAt !== undefined) void this.keep(game, save);
      },
    };
  }

  /** The server stops sending a game once it is noted as stored, so all before it must be too. */
  private keepIfOver(game: LiveGame): void {
    const { number, isOver } = game.view.peek();
    const { seat } = this.place;
    if (!isOver || number <= Math.max(this.kept, seat.record.stored)) return;
    this.kept = number;
    const { secret } = seat.record;
    const save = game.toSave();
    this.keeping = Promise.all([this.keeping, save && this.keep(game, save)]).then(() => {
      if (seat.record.secret === secret) seat.change({ stored: number });
    });
  }

  private async keep({ view, seat }: LiveGame, save: Save): Promise<void> {
    const {
      library,
      seat: { code },
    } = this.place;
    if (seat !== undefined) await keepRoomGame(library, { code, view: view.peek(), seat, save });
  }
}

/** A code can be drawn again once its room has gone, so the number alone does not tell. */
function isSameGame(a: Pick<GameView, "number" | "seed">, b: GameView): boolean {
  return a.number === b.number && a.seed === b.seed;
}

function givenUp(save: Save): Save {
  const at = Math.max(save.elapsed, save.log.at(-1)?.at ?? 0);
  return replay(save).hasEnded() ? save : { ...save, log: [...save.log, { type: "giveUp", at }] };
}
