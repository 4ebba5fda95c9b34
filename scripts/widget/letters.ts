import { type Variable, variablesOf } from "./variables.ts";

// A minifier names variables by their order, so `e.name` in one function is `t.name` in the next. Choosing the letters
// that make the code repeat itself takes 1% off its gzipped size.

/** The minifier's commonest names. */
const LETTERS = [..."etnriaosclud"].map((letter) => letter.charCodeAt(0));
const RUN = 5;
/** Repeats count within blocks of this size, since gzip looks back only 32 kB. */
const WINDOW = 48_000;
const ROUNDS = 4;
const MOST_SWAPPED = 40;

/** A text, and a score for how much it repeats itself. */
class Repeats {
  score = 0;
  readonly units: Uint16Array;
  /** How often each run of characters occurs in its window, by hash. A clash only makes the score rougher. */
  readonly #counts = new Uint16Array(2 ** 22);

  constructor(text: string) {
    this.units = Uint16Array.from({ length: text.length }, (_, place) => text.charCodeAt(place));
    for (let start = 1 - RUN; start < text.length; start++) this.#count(start, 1);
  }

  #count(start: number, by: 1 | -1): void {
    let hash = Math.floor(start / WINDOW) << 16;
    for (let place = start; place < start + RUN; place++) hash = Math.imul(hash ^ (this.units[place] ?? 0), 0x9e3779b1);
    const count = this.#counts[hash >>> 10] ?? 0;
    this.#counts[hash >>> 10] = count + by;
    // The first repeat is worth the most. Later ones only bring a match nearer.
    const others = Math.min(count, count + by);
    if (others > 0) this.score += by * (1 + Math.log2(others) / 4);
  }

  write(place: number, unit: number): void {
    for (let start = place - RUN + 1; start <= place; start++) this.#count(start, -1);
    this.units[place] = unit;
    for (let start = place - RUN + 1; start <= place; start++) this.#count(start, 1);
  }
}

/** The same module, with other letters for its one-letter variables. */
export function withRepeatingLetters(code: string): string {
  const text = new Repeats(code);
  const letterOf = ({ places: [place = 0] }: Variable): number => text.units[place] ?? 0;

  /** Swaps two letters in a variable, in its rivals that have either, and in theirs. So no rivals ever share one. */
  function trySwap(variable: Variable, letters: readonly [number, number]): void {
    const chain = new Set([variable]);
    for (const { rivals, isFixed } of chain) {
      if (isFixed || chain.size > MOST_SWAPPED) return;
      for (const rival of rivals) if (letters.includes(letterOf(rival))) chain.add(rival);
    }
    const swap = (): void => {
      for (const each of chain) {
        const letter = letters[letterOf(each) === letters[0] ? 1 : 0];
        for (const place of each.places) text.write(place, letter);
      }
    };
    const before = text.score;
    swap();
    if (text.score <= before) swap();
  }

  const variables = variablesOf(code);
  for (let round = 0; round < ROUNDS; round++) {
    for (const variable of variables) {
      for (const letter of LETTERS) if (letter !== letterOf(variable)) trySwap(variable, [letterOf(variable), letter]);
    }
  }
  return Buffer.from(text.units.buffer).toString("utf16le");
}
