/** Something wrong with what a player typed or followed. The UI puts it into words. */
export class Problem {
  constructor(
    readonly kind:
      | "address"
      | "length"
      | "cut"
      | "mode"
      | "solo"
      | "strict"
      | "ranks"
      | "players"
      | "level"
      | "seed"
      | "code"
      | "roomLength"
      | "roomCharacter"
      | "date",
    /** The text at fault, as it was given. */
    readonly given: string,
  ) {}
}
