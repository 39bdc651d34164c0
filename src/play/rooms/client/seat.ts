// What a device keeps of its place in a room.
import * as v from "valibot";
import { CountSchema, newId } from "../../game/fields.ts";
import { ifReadable } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import type { Repository } from "../../storage/repository.ts";
import { Synced } from "../../storage/synced.ts";
import { drawCode, roomAddress } from "../code.ts";
import { readMessage } from "../protocol.ts";
import type { Surroundings, WindowNotes } from "./surroundings.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
/** A room lasts for as long as anyone uses it, so a seat is kept well beyond a room's one day. */
export const SEAT_LIFE_MS = 30 * DAY_MS;
/** The window's note of the room that it has asked to open. No link can set it. */
const OPENING = "opening";

const SeatSchema = v.object({
  code: v.string(),
  secret: v.string(),
  /** The number of the last game that has been stored, and of all before it. */
  stored: CountSchema,
  usedAt: v.number(),
  /** Whether the room has let it in, and not put it out. */
  isSeated: v.boolean(),
  /** The window that took it last. */
  holder: v.string(),
  draft: v.optional(v.object({ number: CountSchema, seed: v.string(), kept: v.unknown() })),
});
export type SeatRecord = v.InferOutput<typeof SeatSchema>;

/** A window's own copy, which no failure of storage can cost it. A second seat has no other. */
const NoteSchema = v.object({
  record: SeatSchema,
  isSecond: v.boolean(),
  /** The mark of the last erase before it, so that the next erase ends it too. */
  erased: v.optional(v.string()),
});

/** Draws a new room's code, and gives the address at which this window will open that room. */
export function askToOpen(notes: WindowNotes): string {
  const code = drawCode();
  notes.set(OPENING, code);
  return roomAddress(code);
}

/** The room that this device sat in last, if that was lately enough for it to be there still. */
export async function lastRoom(repository: Repository): Promise<string | undefined> {
  const seats = await repository.read(seatsIn);
  return seats
    .filter(({ isSeated, usedAt }) => isSeated && Date.now() - usedAt < DAY_MS)
    .sort((a, b) => b.usedAt - a.usedAt)[0]?.code;
}

/** A seat's secret and what goes with it. A device has one for each room, which its windows share. */
export class Seat extends Synced {
  record: SeatRecord;
  /** Whether it is this window's alone. */
  isSecond: boolean;
  private readonly notes: WindowNotes;
  private readonly holder = newId();
  private erased: string | undefined;
  /** Once the secret may have been sent, it stands, whatever storage comes to say. */
  private isSettled = false;
  /** Whether storage has taken this window for its holder. */
  private isClaimed = false;
  private isGivenUp = false;
  private isNoted: boolean;

  constructor(
    readonly code: string,
    { library, notes }: Pick<Surroundings, "library" | "notes">,
  ) {
    super(library.repository);
    this.notes = notes;
    const note = readMessage(NoteSchema, notes.get(code) ?? "");
    this.record = note?.record ?? this.blank();
    this.isSecond = !!note?.isSecond;
    this.isNoted = !!note;
    this.erased = note?.erased;
  }

  get opens(): boolean {
    return this.notes.get(OPENING) === this.code;
  }

  /** Makes it this window's. It resolves once the secret is known, even if storage fails. */
  async take(): Promise<void> {
    [this.isSettled, this.isClaimed, this.isGivenUp] = [false, false, false];
    await this.sync();
    // Storage that is only slow may hold a seat with points, which is worth a second wait.
    if (!this.isClaimed && !this.isNoted) await this.sync();
    this.isSettled = true;
    this.record = { ...this.record, holder: this.holder };
    this.note();
    this.repository.announce("changed");
  }

  /** From now on, this window is another player than the device's other windows. */
  becomeSecond(): void {
    [this.record, this.isSecond] = [this.blank(), true];
  }

  noteWelcome(): void {
    this.stopOpening();
    this.change({ isSeated: true });
  }

  change(changes: Partial<SeatRecord>): void {
    if (this.isGivenUp) return;
    this.record = { ...this.record, ...changes, usedAt: Date.now() };
    this.note();
    if (!this.isSecond) void this.sync();
  }

  /** Forgets the secret. The next `take` draws another. */
  giveUp(): void {
    this.stopOpening();
    this.isGivenUp = true;
    this.record = this.blank();
    this.note();
    void this.sync();
  }

  /** Whether a newer window of this device has taken it. */
  async isElsewhere(): Promise<boolean> {
    if (!this.isClaimed) return false;
    const stored = await this.repository
      .read((records) => seatIn(records, this.code))
      .catch(() => undefined);
    return stored?.secret === this.record.secret && stored.holder !== this.holder;
  }

  protected async exchange(): Promise<void> {
    const isTaking = !this.isClaimed;
    await this.repository.transact(async (records) => {
      if (isTaking) await this.adopt(records);
      if (this.isSecond) return;
      const stored = await seatIn(records, this.code);
      if (this.isGivenUp) records.delete("seat", this.code);
      // What a newer window has written stands.
      else if (isTaking || !stored || stored.holder === this.holder)
        records.put("seat", this.code, { ...this.record, holder: this.holder });
    });
    this.isClaimed ||= isTaking;
  }

  /** It runs in the transaction that writes, so two windows that open at once agree on one secret. */
  private async adopt(records: Records): Promise<void> {
    const [erased, seats] = await Promise.all([records.get("erased"), seatsIn(records)]);
    for (const { code, usedAt } of seats)
      if (code !== this.code && Date.now() - usedAt > SEAT_LIFE_MS) records.delete("seat", code);
    if (this.isSettled) return;

    const mark = ifReadable(erased)?.mark;
    if (this.isNoted && mark !== undefined && mark !== this.erased)
      [this.record, this.isSecond, this.isNoted] = [this.blank(), false, false];
    this.erased = mark;
    const stored = seats.find(({ code }) => code === this.code);
    if (!stored || this.isSecond) return;
    // The window's own note is the fresher, unless another window has had the seat since.
    const { secret, holder, usedAt } = this.record;
    const wasLent = stored.secret === secret && stored.holder !== holder && stored.usedAt >= usedAt;
    if (!this.isNoted || wasLent) this.record = stored;
  }

  private note(): void {
    const { record, isSecond, erased } = this;
    this.isNoted = !this.isGivenUp;
    const note = JSON.stringify({ record, isSecond, erased });
    this.notes.set(this.code, this.isNoted ? note : undefined);
  }

  private stopOpening(): void {
    if (this.opens) this.notes.set(OPENING, undefined);
  }

  private blank(): SeatRecord {
    const { code, holder } = this;
    return { code, secret: drawSecret(), stored: 0, usedAt: Date.now(), isSeated: false, holder };
  }
}

function drawSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function seatIn(records: Records, code: string): Promise<SeatRecord | undefined> {
  const stored = await records.get("seat", code);
  return v.is(SeatSchema, stored) ? stored : undefined;
}

async function seatsIn(records: Records): Promise<SeatRecord[]> {
  return (await records.list("seat")).filter((stored) => v.is(SeatSchema, stored));
}
