import Fraction from "fraction.js";
import { type Amount, ZERO } from "./amount.ts";
import { InputError } from "./errors.ts";
import { LIMITS } from "./limits.ts";

const TOO_FINE = 10n ** BigInt(LIMITS.denominatorDigits);

/** Takes in the usual parts of a pound or a stone, so that it seldom has to grow. */
const USUAL_DENOMINATOR = 6000n;

/** A running sum. It reduces its fraction only when asked for it, where `add` on an amount does so every time. */
export class Total {
  /** The sum as long as it has at most one term, as most pools do. That takes no arithmetic. */
  #only?: Amount = ZERO;
  #numerator = 0n;
  #denominator = USUAL_DENOMINATOR;

  /** @throws InputError where unlike fractions would make exact arithmetic take seconds */
  add(term: Amount): this {
    if (this.#only === ZERO) this.#only = term;
    else if (term !== ZERO) {
      if (this.#only) this.#take(this.#only);
      this.#only = undefined;
      this.#take(term);
    }
    return this;
  }

  #take({ s: sign, n: numerator, d: denominator }: Amount): void {
    if (this.#denominator % denominator !== 0n) {
      const missing = new Fraction(this.#denominator, denominator).d;
      this.#numerator *= missing;
      this.#denominator *= missing;
      if (this.#denominator >= TOO_FINE) {
        const limit = `${LIMITS.denominatorDigits} digits in their common denominator`;
        throw new InputError("items", `the fractions are past the limit of ${limit}. Use decimals.`);
      }
    }
    this.#numerator += sign * numerator * (this.#denominator / denominator);
  }

  get amount(): Amount {
    return this.#only ?? new Fraction(this.#numerator, this.#denominator);
  }
}

/** @example sum(adjustments, ({ load }) => load) */
export function sum<Each>(list: Iterable<Each>, amountOf: (each: Each) => Amount): Amount {
  const total = new Total();
  for (const each of list) total.add(amountOf(each));
  return total.amount;
}
