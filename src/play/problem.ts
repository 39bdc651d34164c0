/** Something wrong with what a player typed or followed. The UI puts it into words. */
export class Problem {
  constructor(
    readonly kind: "address" | "length" | "mode" | "ranks" | "seed" | "code" | "date",
    /** The text at fault, as it was given. */
    readonly given: string,
  ) {}
}
