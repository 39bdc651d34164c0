import { checkType } from "../../basics/checks.ts";
import { drawFrom, type Random, unseededRandom } from "../../basics/random.ts";

/** A fair six-sided die, which starts on a random face. */
export class Die {
  static get MAXVALUE(): number {
    return 6;
  }

  private value: number;

  constructor(private readonly random: Random = unseededRandom) {
    checkType("random", random, "function");
    this.value = this.roll();
  }

  getValue(): number {
    return this.value;
  }

  roll(): number {
    this.value = drawFrom(this.random, Die.MAXVALUE) + 1;
    return this.value;
  }

  toString(): string {
    return `Die {value:${this.value}}`;
  }
}
