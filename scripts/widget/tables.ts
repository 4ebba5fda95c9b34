import { isDeepStrictEqual } from "node:util";
import type { Plugin } from "rolldown";
import { type ESTree, Visitor } from "rolldown/utils";
import { ENTRIES } from "../../src/rules/catalog/entries/index.ts";
import type { Figures } from "../../src/rules/catalog/types.ts";
import { type Edit, edited } from "./edits.ts";
import { packColumn } from "./packed-figures.ts";
import { packIds, unpackIds } from "./packed-ids.ts";
import { packNames, unpackNames } from "./packed-names.ts";
import { projectFile } from "./paths.ts";

const IDS: ReadonlySet<string> = new Set(ENTRIES.map(({ id }) => id));

/** Fewer ids than this are shorter spelled out. */
const FEWEST_IDS = 3;

type Literal = ESTree.ArrayExpression | ESTree.ObjectExpression;
type Element = ESTree.ArrayExpressionElement | ESTree.ObjectPropertyKind;

/** An element that can be packed, with its words. In a table only the key is, and the value stays where it is. */
interface Row extends ESTree.Span {
  readonly words: readonly string[];
  readonly valueStart?: number;
  readonly figures?: readonly Figures[0][];
}

const textOf = (node: ESTree.Node | null): string | undefined =>
  node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;

/** A string in a list, or the key of a row in a table. */
function idRow(element: Element): Row | undefined {
  const property = element?.type === "Property" ? element : undefined;
  if (property && (property.kind !== "init" || property.computed || property.method)) return undefined;
  const id = property?.key.type === "Identifier" ? property.key.name : textOf(property?.key ?? element);
  if (!element || id === undefined || !isDeepStrictEqual(unpackIds(packIds([id])), [id])) return undefined;
  return { start: element.start, end: element.end, words: [id], valueStart: property?.value.start };
}

/** A name, alone or with its aliases. */
function nameRow(element: Element): Row | undefined {
  const words = (element?.type === "ArrayExpression" ? element.elements : [element]).map((each) => textOf(each) ?? "");
  if (!element || words.includes("") || !isDeepStrictEqual(unpackNames(packNames([words])), [words])) return undefined;
  return { start: element.start, end: element.end, words };
}

/** The unbroken runs of rows. */
function runsOf(rows: readonly (Row | undefined)[]): Row[][] {
  const runs: Row[][] = [[]];
  for (const row of rows) {
    if (row) runs.at(-1)?.push(row);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

const idsIn = (run: readonly Row[]): string[] => run.flatMap(({ words }) => words);

const idRuns = (elements: readonly Element[]): Row[][] =>
  runsOf(elements.map(idRow)).filter(
    (run) => idsIn(run).filter((id) => IDS.has(id)).length >= Math.max(FEWEST_IDS, run.length / 4),
  );

/**
 * Puts a call in the place of a run. It is spread into its literal, or replaces a literal that holds nothing else,
 * which the bundler can then drop if it is unused. A table's values stay where they are: they may hold tables too.
 */
function packed(literal: Literal, run: readonly Row[], unpack: string, ...texts: string[]): Edit[] {
  const isAll = run.length === (literal.type === "ArrayExpression" ? literal.elements : literal.properties).length;
  const [first, last] = [run[0], run.at(-1)] as [Row, Row];
  const { start, end } = isAll ? literal : { start: first.start, end: last.end };
  const call = `${isAll ? "" : "..."}/* @__PURE__ */ $${unpack}(${texts.map((text) => JSON.stringify(text))}`;
  if (first.valueStart === undefined) return [{ start, end, text: `${call})` }];
  return [
    { start, end: first.valueStart, text: `${call}, [` },
    ...run.slice(1).map(({ start, valueStart = start }) => ({ start, end: valueStart, text: "" })),
    { start: last.end, end, text: "])" },
  ];
}

const nameEdits = (list: ESTree.ArrayExpression): Edit[] =>
  runsOf(list.elements.map(nameRow)).flatMap((run) =>
    packed(list, run, "unpackNames", packNames(run.map(({ words }) => words))),
  );

const idEdits = (literal: Literal, elements: readonly Element[], unpack: string): Edit[] =>
  idRuns(elements).flatMap((run) => packed(literal, run, unpack, packIds(idsIn(run))));

/** A row of an edition's figures, if its weight and price are literals. */
function figureRow(element: Element): Row | undefined {
  const row = idRow(element);
  const cells = element?.type === "Property" && element.value.type === "ArrayExpression" ? element.value.elements : [];
  const figures = cells.flatMap((cell) => (cell?.type === "Literal" ? [cell.value as Figures[0]] : []));
  return row && figures.length > 0 && figures.length === cells.length ? { ...row, figures } : undefined;
}

/** Rows go in the catalog's order, which makes the steps between ids small. Nothing depends on a table's order. */
function figureEdits(table: ESTree.ObjectExpression): Edit[] {
  const placeOf = ({ words: [id] }: Row): number => ENTRIES.findIndex((entry) => entry.id === id);
  return runsOf(table.properties.map(figureRow))
    .filter((run) => run.length >= FEWEST_IDS)
    .flatMap((run) => {
      const rows = run.toSorted((a, b) => placeOf(a) - placeOf(b));
      const columns = [0, 1].map((column) => packColumn(rows.map(({ figures }) => figures?.[column])));
      const spans = run.map(({ start, end, words }) => ({ start, end, words }));
      return packed(table, spans, "unpackFigures", packIds(idsIn(rows)), ...columns);
    });
}

function importOf(file: string, ...names: string[]): string {
  const path = JSON.stringify(projectFile(`scripts/widget/${file}`));
  return `import { ${names.map((name) => `${name} as $${name}`)} } from ${path};`;
}

/**
 * Packs the catalog's names, and the ids in editions' and systems' tables: each book repeats those, too far apart for
 * gzip to notice. A core's own modules are left alone, since they load without the catalog.
 */
export const compactTables: Plugin = {
  name: "compact-tables",
  transform: {
    filter: { id: { include: /src[\\/]rules[\\/](catalog[\\/]e\w+|systems)[\\/]/, exclude: /\?core=/ } },
    handler(code): string {
      const names: Edit[] = [];
      const ids: Edit[] = [];
      const isPacked = ({ start }: ESTree.Span): boolean => names.some((run) => start >= run.start && start < run.end);
      const isFigures = ({ start }: ESTree.Span): boolean =>
        /(\bfigures:|"figures"\] =) $/.test(code.slice(0, start).slice(-20));
      const visitor = new Visitor({
        CallExpression({ callee, arguments: [, rows] }): void {
          if (callee.type !== "Identifier" || callee.name !== "group" || rows?.type !== "ArrayExpression") return;
          names.push(...nameEdits(rows));
        },
        ArrayExpression: (list) => isPacked(list) || ids.push(...idEdits(list, list.elements, "unpackIds")),
        ObjectExpression: (table) =>
          ids.push(...(isFigures(table) ? figureEdits(table) : idEdits(table, table.properties, "unpackTable"))),
      });
      visitor.visit(this.parse(code, { lang: "ts" }));
      return [
        names.length > 0 ? importOf("packed-names.ts", "unpackNames") : "",
        ids.length > 0 ? importOf("packed-ids.ts", "unpackIds", "unpackTable") : "",
        ids.length > 0 ? importOf("packed-figures.ts", "unpackFigures") : "",
        edited(code, [...names, ...ids]),
      ].join("");
    },
  },
};
