import type { Figures } from "../../src/rules/catalog/types.ts";
import { unpackTable } from "./packed-ids.ts";

// An edition's figures as a column of weights and one of prices. Like values side by side gzip smaller.

export const packColumn = (column: readonly (Figures[number] | undefined)[]): string =>
  column.map((figure) => String(figure ?? "").replace(/^0\./, ".")).join();

/** The figures stay text, which `amount` reads as it does a number. */
export function unpackFigures(ids: string, weights: string, prices: string): Record<string, Figures> {
  const gold = prices.split(",");
  return unpackTable(
    ids,
    weights.split(",").map((pounds, index): Figures => [pounds || null, gold[index] || undefined]),
  );
}
