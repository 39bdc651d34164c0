// The folder that holds a file for each room. A file's date is when its room was last used.
import fs from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Limits } from "./limits.ts";
import { RoomFile } from "./room-file.ts";

/** A room's file, or a draft of one that a crash left. Anything else there is somebody else's. */
const ROOM_FILE = /^[A-Z\d]{6}\.jsonl(\.\d+)?$/;
const PRIVATE = 0o700;

export class Folder {
  /** As of the last sweep, and those made since. */
  private rooms = 0;

  constructor(
    readonly path: string,
    private readonly limits: Limits,
  ) {}

  get isFull(): boolean {
    return this.rooms >= this.limits.rooms;
  }

  /** Makes the folder if need be, and throws if it can't be written in. */
  prepare(): void {
    fs.mkdirSync(this.path, { recursive: true, mode: PRIVATE });
    fs.accessSync(this.path, fs.constants.W_OK);
  }

  /** The file that has this room, or will. */
  fileOf(code: string): RoomFile {
    const path = join(this.path, `${code}.jsonl`);
    this.expire(path);
    return new RoomFile(path);
  }

  countNewRoom(): void {
    this.rooms++;
  }

  /** Deletes the rooms that have gone unused, and counts the rest. */
  async sweep(): Promise<void> {
    const before = this.rooms;
    const names = fs.existsSync(this.path) ? await fs.promises.readdir(this.path) : [];
    let kept = 0;
    let failure: unknown;
    for (const name of names.filter((each) => ROOM_FILE.test(each))) {
      try {
        if (this.expire(join(this.path, name))) kept++;
      } catch (error) {
        failure = error;
      }
      await setImmediate();
    }
    this.rooms += kept - before;
    if (failure) throw failure;
  }

  /** Deletes the file if its time is up, and says whether it is still there. */
  private expire(path: string): boolean {
    const usedAt = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    if (usedAt === undefined) return false;
    if (Date.now() - usedAt < this.limits.unusedMs) return true;
    fs.rmSync(path, { force: true });
    return false;
  }
}
