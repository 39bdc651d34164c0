import { makeDealCode } from "../games/codes.ts";
import type { Save } from "../games/save.ts";
import { type Records, readable } from "../storage/records.ts";

/** Finds the copies of a game. A branch has a new id, so they are matched by deal and starting time. */
export class Origins {
  private readonly ids = new Map<string, Set<string>>();

  /** Takes in the games among some stored records. */
  addStored(entries: [string, unknown][]): this {
    for (const save of readable("game", entries)) this.add(save);
    return this;
  }

  add(save: Save): void {
    const origin = originOf(save);
    this.ids.set(origin, (this.ids.get(origin) ?? new Set<string>()).add(save.id));
  }

  /** Only ids are kept here, since any game may have been played on since it was taken in. */
  async copiesOf(save: Save, records: Records): Promise<Save[]> {
    const origin = originOf(save);
    const ids = new Set(this.ids.get(origin)).add(save.id);
    return (await records.getEach("game", [...ids])).filter((copy) => originOf(copy) === origin);
  }
}

/** A room's game has no starting time but that of the window which stored it. */
function originOf(save: Save): string {
  return `${makeDealCode(save)} ${save.lineup?.seat ?? save.startedAt}`;
}
