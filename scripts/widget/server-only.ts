import type { Plugin } from "rolldown";
import { type Rewrite, rewritten } from "./rewrite.ts";

const REWRITES: readonly Rewrite[] = [
  [/^(system\.stockFor|stock)\?\.\w*\([^()]*\)$/, "undefined"],
  [/^stock && .*/, "false"],
  [/^(?:inOnePiece|flatCopy)\((.*)\)$|^(.*)\.map\(inOnePiece\)$/, "$1$2"],
];

/** Takes out what changes no answer and pays only over many requests: the stock, and strings in one piece. */
export const dropServerOnly: Plugin = {
  name: "drop-server-only",
  transform: {
    filter: { id: /src[\\/]rules[\\/]/, code: /stock|inOnePiece/ },
    handler: (code): string => rewritten(code, "module.ts", REWRITES),
  },
};
