import { batch, signal } from "@preact/signals-core";
import type { GameNews, Games, Place } from "./games.ts";
import type { LiveGame } from "./live-game.ts";

interface Remedies {
  resync(): void;
  reload(): void;
  endAsTooOld(): void;
}

/** Stands before `Games`, whose code and rules a first visit fetches only once it has its seat. */
export class LazyGames {
  readonly current = signal<LiveGame | undefined>();
  private games: Games | undefined;
  private waiting: { news: GameNews; heardAt: number }[] = [];
  private failures = 0;

  constructor(private readonly place: Place & Remedies) {}

  hear(news: GameNews): void {
    if (!this.games) this.hold(news);
    else if (!this.games.hear(news)) this.mend(this.games, news);
  }

  abandon(): void {
    this.waiting = [];
    this.games?.abandon();
  }

  drop(): void {
    this.waiting = [];
    this.games?.drop();
  }

  private hold(news: GameNews): void {
    if (news.type === "welcome") {
      this.waiting = [];
      void this.load();
    }
    this.waiting.push({ news, heardAt: performance.now() });
  }

  /** A welcome has the whole game, so if it does not replay even afresh, the rules differ. */
  private mend(games: Games, news: GameNews): void {
    if (news.type !== "welcome") this.place.resync();
    else if (!games.hear(news)) this.place.endAsTooOld();
  }

  private async load(): Promise<void> {
    try {
      const { openGames } = await import("./games.ts");
      const games = await openGames(this.place, this.current);
      this.games ??= games;
    } catch {
      // The next welcome shows that the network is back, and tries again.
      if (++this.failures > 1) this.place.reload();
      else this.place.resync();
      return;
    }
    batch(() => {
      for (const { news, heardAt } of this.waiting.splice(0)) {
        const waited = Math.floor(performance.now() - heardAt);
        this.hear("clock" in news ? { ...news, clock: news.clock + waited } : news);
      }
    });
  }
}
