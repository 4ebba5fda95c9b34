import type { Plugin } from "rolldown";
import { minifySync } from "rolldown/utils";
import { withLetOnly } from "./declarations.ts";
import { withRepeatingLetters } from "./letters.ts";

/** Equal for two modules that differ only in what their variables are called. */
const canonical = (code: string): string => minifySync("chunk.js", code, { module: true, compress: false }).code;

/** Rewrites each minified chunk so that it repeats itself more, which is what gzip rewards. */
export const favourRepeats: Plugin = {
  name: "favour-repeats",
  generateBundle(_options, bundle): void {
    for (const chunk of Object.values(bundle).filter((file) => file.type === "chunk")) {
      const { code } = minifySync(chunk.fileName, withLetOnly(chunk.code), { module: true, mangle: false });
      chunk.code = withRepeatingLetters(code);
      if (canonical(chunk.code) !== canonical(code)) this.error(`Renaming changed the meaning of ${chunk.fileName}.`);
    }
  },
};
