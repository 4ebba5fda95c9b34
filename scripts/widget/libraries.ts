import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "rolldown";
import { trimLit } from "./lit.ts";
import { neverTrue, type Rewrite, rewritten, withoutMembers } from "./rewrite.ts";

// What the widget never runs of a library, but a bundler must keep.

const UNUSED = "clone|divisible|gcd|lcm|log|roundTo|simplify|toContinued|toLatex";
const UNUSED_CALL = new RegExp(String.raw`(?<!Math|console)\.(${UNUSED})\(`);

const FRACTION: readonly Rewrite[] = [
  ...withoutMembers(UNUSED),
  // Roots. An exponent that is not whole is refused.
  [/^if \(P\['d'\] === C_ONE\) (.*)/, "if (P['d'] === C_ONE) $1 else throw RangeError();"],
  [/^(MAX_INTEGER|FACTORSTEPS) = .*/, "$1 = undefined"],
  // A stand-in for BigInt, arrays as arguments, and a call without `new`.
  ...neverTrue("typeof BigInt === 'undefined'", "0 in p1"),
  [/^ifloor\(([^()]*|[^()]*\([^()]*\)[^()]*)\)$/, "($1)"],
  ["this instanceof Fraction", "true"],
  // The search for a fraction near a float. Its decimal digits serve, as in `amount`.
  [/^if \(p1 % 1 === 0\) .*/, "if (p1 % 1 === 0) n = BigInt(p1); else return parse(String(Number(s) * p1));"],
  // The wording of errors that only a fault of ours can raise.
  [/^(DivisionByZero|InvalidParameter|NonIntegerParameter) = .*/, "$1 = RangeError"],
  // Repeating decimals, such as 0.(3). `parseAmount` lets none in, and only decimals that end are written out.
  [/^match\[ndx( \+ 1)?\] === ('\('|"'")$/, "false"],
  [/^cycle(Len|Start)\(.*/, "0"],
];

/** A call to a method that is taken out fails the build. */
const trimFraction: Plugin = {
  name: "trim-fraction",
  transform(code, id): string | null {
    if (id.endsWith("fraction.mjs")) return rewritten(code, id, FRACTION);
    const call = !id.includes("node_modules") && UNUSED_CALL.exec(code);
    return call ? this.error(`${id} calls ${call[1]}. Take it off the list in scripts/widget/libraries.ts.`) : null;
  },
};

const DSV_READER = "\0d3-dsv-reader";

/** Gives the importers a copy of d3-dsv with only `parseRows`. The exporters download the whole of it. */
const trimDsv: Plugin = {
  name: "trim-dsv",
  resolveId: (source, importer = ""): string | null =>
    source === "d3-dsv" && /[\\/]rules[\\/]import[\\/]/.test(importer) ? DSV_READER : null,
  load(id): string | null {
    if (id !== DSV_READER) return null;
    const code = readFileSync(createRequire(import.meta.url).resolve("d3-dsv"), "utf8");
    const factory = `${code.slice(0, code.indexOf("var csv ="))}export { dsv as dsvFormat };`;
    return rewritten(factory, "dsv.js", [
      [/^(parse|format\w*): \w+$/, "...{}"],
      [/^reFormat = .*/, "reFormat"],
    ]);
  },
};

export const trimLibraries: Plugin[] = [trimFraction, trimDsv, trimLit];
