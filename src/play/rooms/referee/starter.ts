import { MAX_SEATS, MIN_PLAYERS } from "../../../engine/index.ts";
import type { Refusal } from "../protocol.ts";
import type { Hall } from "./hall.ts";
import type { Link } from "./link.ts";

/** A rematch waits this long for a player who has dropped, since a reload looks no different. */
export const BACK_SOON_MS = 5000;

/** Starts games: on the host's order, or once everyone is ready for a rematch. */
export class Starter {
  private isDrawing = false;

  constructor(private readonly hall: Hall) {}

  /** From the order to start, which is some time before there is a seed, until the game is over. */
  get isBusy(): boolean {
    return this.isDrawing || !!this.hall.state.playing;
  }

  /** Whatever goes wrong once the seed has been drawn is told to `asker`. */
  start(asker?: Link): Refusal | undefined {
    const { state, surroundings } = this.hall;
    const isCountingDown = (state.playing?.clockAt(surroundings.now()) ?? 0) < 0;
    // That is a second tap.
    if (this.isDrawing || isCountingDown) return undefined;
    const refusal = state.playing ? "in-game" : this.checkNumbers();
    if (!refusal) void this.deal(asker);
    return refusal;
  }

  startIfAllReady(asker?: Link): Refusal | undefined {
    const { state, presence } = this.hall;
    if (this.isBusy) return undefined;
    const awaited = state
      .list()
      .filter(({ id, isWatching }) => !isWatching && presence.awayFor(id) < BACK_SOON_MS);
    const areAllReady = awaited.every(({ id, isReady }) => isReady && presence.isHere(id));
    return areAllReady && awaited.length >= MIN_PLAYERS ? this.start(asker) : undefined;
  }

  private async deal(asker: Link | undefined): Promise<void> {
    const { hall } = this;
    this.isDrawing = true;
    const seed = await hall.surroundings.drawSeed(hall.state.settings.choice).catch(() => {});
    this.isDrawing = false;
    // People may have come and gone meanwhile.
    const reason = seed
      ? (this.checkNumbers() ?? hall.commit({ type: "started", seed, players: this.players() }))
      : "not-saved";
    if (reason) asker?.tell({ type: "refused", reason });
  }

  private players(): number[] {
    const { state, presence } = this.hall;
    return state
      .list()
      .flatMap(({ id, isWatching }) => (!isWatching && presence.isHere(id) ? id : []));
  }

  private checkNumbers(): Refusal | undefined {
    const count = this.players().length;
    if (count < MIN_PLAYERS) return "too-few";
    const isTable = this.hall.state.settings.choice.way === "table";
    return isTable && count > MAX_SEATS ? "too-many" : undefined;
  }
}
