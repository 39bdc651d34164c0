// A room while it is in memory: its referee, its file, and a fence round anything that it throws.
import { createHash } from "node:crypto";
import * as v from "valibot";
import type { Said } from "../../play/rooms/protocol.ts";
import { Room, RoomEventSchema, type Surroundings } from "../../play/rooms/referee/index.ts";
import type { Limits } from "./limits.ts";
import type { Line } from "./line.ts";
import type { Log } from "./log.ts";
import { Overtaken, type RoomFile } from "./room-file.ts";

export interface Services {
  limits: Limits;
  log: Log;
  drawSeed: Surroundings["drawSeed"];
}

export class HostedRoom {
  private readonly room: Room;
  private readonly lines = new Set<Line>();
  private idleTimer?: NodeJS.Timeout;
  private isUnloaded = false;

  /** Throws if the events don't replay. */
  constructor(
    private readonly file: RoomFile,
    events: unknown[],
    private readonly services: Services,
    private readonly onUnload: () => void,
  ) {
    this.room = new Room(this.surroundings(), v.parse(v.array(RoomEventSchema), events));
    this.unloadIfIdle();
  }

  get isOpened(): boolean {
    return this.room.isOpened;
  }

  get isOutOfDate(): boolean {
    return this.file.isOvertaken;
  }

  knows(secret: string): boolean {
    return this.room.knows(secret);
  }

  join(line: Line, hello: Said<"hello">, site: string | undefined): void {
    this.lines.add(line);
    const visit = this.guard(() => this.room.join(line, hello, site));
    if (!visit) return void this.lines.delete(line);
    clearTimeout(this.idleTimer);
    this.markUsed();
    line.onText = (text) => this.guard(() => visit.hear(text));
    line.onGone = () => {
      this.markUsed();
      this.lines.delete(line);
      this.guard(() => visit.drop());
      this.unloadIfIdle();
    };
  }

  /** Keeps it from expiring while anyone is in it, and sends them after it if it has moved. */
  review(): void {
    if (this.guard(() => this.isOutOfDate)) this.unload();
    else this.markUsed();
  }

  /** Its phones connect again, and find it as its file has it. */
  unload(): void {
    if (this.isUnloaded) return;
    this.isUnloaded = true;
    clearTimeout(this.idleTimer);
    for (const line of this.lines) line.close();
    this.onUnload();
    try {
      this.room.close();
    } catch (error) {
      this.services.log.fault("a room failed to close", error);
    }
  }

  private markUsed(): void {
    if (this.lines.size === 0 || this.isUnloaded) return;
    try {
      this.file.touch();
    } catch (error) {
      this.services.log.notSaved(error);
    }
  }

  private unloadIfIdle(): void {
    if (this.lines.size > 0 || this.isUnloaded) return;
    this.idleTimer = setTimeout(() => this.unload(), this.services.limits.idleMs);
  }

  private guard<Value>(act: () => Value): Value | undefined {
    try {
      return this.isUnloaded ? undefined : act();
    } catch (error) {
      this.services.log.fault("a room failed, and carries on from its file", error);
      this.unload();
      return undefined;
    }
  }

  private save(write: () => void): void {
    // Another may have its place by now.
    if (this.isUnloaded) throw new Overtaken();
    try {
      write();
    } catch (error) {
      if (error instanceof Overtaken) {
        this.services.log.say("something else changed a room's file, so it is read again");
        this.unload();
      } else this.services.log.notSaved(error);
      throw error;
    }
  }

  private surroundings(): Surroundings {
    return {
      append: (event) => this.save(() => this.file.append(event)),
      rewrite: (events) => this.save(() => this.file.rewrite(events)),
      now: steadyDate(),
      after: (ms, act) => {
        const timer = setTimeout(() => this.guard(act), ms);
        return () => clearTimeout(timer);
      },
      hash: (secret) => createHash("sha256").update(secret).digest("base64url"),
      drawSeed: this.services.drawSeed,
    };
  }
}

/**
 * The date, except that it never goes back. A laptop's timers stand still while it sleeps, and a
 * racer's phone counts on, so the timers alone would have the racer's moves lie in the future.
 */
function steadyDate(): () => number {
  let origin = Number.NEGATIVE_INFINITY;
  return () => {
    const [date, running] = [Date.now(), performance.now()];
    origin = Math.max(origin, date - running);
    return Math.round(origin + running);
  };
}
