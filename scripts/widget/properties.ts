import type { Plugin } from "rolldown";
import { type ESTree, minifySync, parseSync, Visitor } from "rolldown/utils";
import * as z from "zod/mini";
import { ENTRIES } from "../../src/rules/catalog/entries/index.ts";
import { houseRulesSchema } from "../../src/rules/house-rules/schema.ts";
import { InputError } from "../../src/rules/model/errors.ts";
import { openApiDocument } from "../../src/worker/openapi/document.ts";
import { MANIFEST } from "./manifest.ts";

/** Properties that never leave the widget, and that no built-in object has. One that is missing only costs bytes. */
const INTERNAL: readonly string[] = `
  addLines addPiece adjustments adopt aids aliases amount asksLoad attempt barded bare bareNames bases beyondFirst
  bins borne borrowedFrom borrowsFrom brace braces bulleted byCore byId byKey calculator carrier category charge
  chargesGivenLoad classification classify closeBrace columns commit context converter count counts createProperty
  createRenderRoot ctor denominatorDigits did divisible doubt draft edit editCharacter edited editor element
  elementStyles emphasised enableUpdating ends engine entry exceptional explain fail failure fields figure figures
  figuresOf filled finalize finalizeStyles findExactly finish fits foldButton follow freeAction fromAttribute gap
  generation getPropertyDescriptor getPropertyOptions getUpdateComplete givenClass givenLoad gone handle hasChanged
  hasContents hasLoneNumber hasSubtotal hasTools hasUpdated heading imported inArms inColumn indent isCommonestForm
  isExact isHeading isHosted isOpen isUpdatePending itemLoad itemLoadWith keep keyboard kilogramsPerPound lastDone
  later letters level lines listsItems loadMore made marked marksOf mayHaveDecimalComma measures merge metresPerFoot
  metricRates namings noAccessor numbers openBrace orNull outdent packed parcels parseRows parts peek performUpdate
  pieceName pin pinOf pouches quality quietWhenEmpty quotas quotations rates readsContents redraw reflect refuse
  refusePast relief remark remarks renderActions renderBottom renderButton renderFiles renderHeader renderLine
  renderOptions renderTop report resolveAll rest restart retry role roots rounding row runTool say scale scaleFor
  scheduleUpdate section separator settings shadowRootOptions shapes sharesPool skip sourceLine standsAlone stock
  stocks stoneToFlesh subject summarize survey swap switchSystem tableStrengths textNotices textSteps toAttribute
  toggleDropped toolbar totals unchecked undo unreadable useDefault wanted weightBasis whole why whyUnknown within
  words worth wrapped
`
  .trim()
  .split(/\s+/);

const LIT_PRIVATE = /^(_\$|__(?!proto)|_commit|_clone|_insert|_update|_itemKeys|_previous|_getValues|_ChildPart)/;

/** Whatever is spelled out in JSON, in the element's interface, or as the key of a table of items. */
const PUBLIC = JSON.stringify([
  openApiDocument(""),
  z.toJSONSchema(houseRulesSchema, { io: "input" }),
  MANIFEST,
  new InputError("", ""),
  ENTRIES.map(({ id }) => id),
]);

/** The commonest letters cost gzip the fewest bits. */
const LETTERS = [..."etnriaoscludfpmhgbvyxwkjqz"];
const NEW_NAMES = [...LETTERS, ...LETTERS.flatMap((second) => LETTERS.slice(0, 14).map((first) => first + second))];

/** Each use of a property's name in some chunks, and the strings by which a property could be reached. */
function wordsIn(chunks: readonly { code: string }[]): { names: string[]; strings: Set<string> } {
  const names: string[] = [];
  const strings = new Set<string>();
  const note = (node: ESTree.Node): unknown => node.type === "Identifier" && names.push(node.name);
  const visitor = new Visitor({
    Literal: ({ value }) => strings.add(String(value)),
    TemplateLiteral: ({ quasis: [text, more] }) => more ?? strings.add(text?.value.raw ?? ""),
    ExportSpecifier: ({ exported }) => "name" in exported && exported.name.length > 2 && strings.add(exported.name),
    MemberExpression: ({ property, computed }) => computed || note(property),
    MethodDefinition: ({ key }) => note(key),
    Property: ({ key }) => note(key),
    PropertyDefinition: ({ key }) => note(key),
  });
  for (const { code } of chunks) visitor.visit(parseSync("chunk.js", code).program);
  return { names, strings };
}

/** Shortens internal property names, the same way in every chunk. The bundler does that only for a single chunk. */
export const shortenProperties: Plugin = {
  name: "shorten-properties",
  generateBundle(_options, bundle): void {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const { names, strings } = wordsIn(chunks);
    const spelledOut = INTERNAL.filter((name) => strings.has(name) || PUBLIC.includes(`"${name}"`));
    if (spelledOut.length > 0) this.error(`Take ${spelledOut.join(" ")} off the list in scripts/widget/properties.ts.`);

    const uses = new Map<string, number>();
    for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
    const internal = [...uses]
      .filter(([name]) => INTERNAL.includes(name) || (LIT_PRIVATE.test(name) && !strings.has(name)))
      .sort(([, a], [, b]) => b - a)
      .map(([name]) => name);
    const free = NEW_NAMES.filter((name) => !uses.has(name) && !strings.has(name));
    const cache = Object.fromEntries(internal.map((name, index) => [name, free[index] ?? false]));
    const mangleProps = { include: new RegExp(`^(${internal.join("|").replaceAll("$", "\\$")})$`), cache };
    for (const chunk of chunks) {
      chunk.code = minifySync(chunk.fileName, chunk.code, {
        module: true,
        compress: false,
        mangle: false,
        mangleProps,
      }).code;
    }
  },
};
