import { type ESTree, parseSync, Visitor } from "rolldown/utils";
import { type Edit, edited } from "./edits.ts";

/** The whole text of an expression, statement or member, with its spaces collapsed, and what to put in its place. */
export type Rewrite = readonly [text: string | RegExp, replacement: string];

/** Conditions that never hold in the widget. The minifier then drops whatever depends on them. */
export const neverTrue = (...conditions: string[]): Rewrite[] => conditions.map((text) => [text, "false"]);

/** Takes out the members of classes and object literals that have these names. */
export const withoutMembers = (names: string): Rewrite[] => [
  [new RegExp(String.raw`^(?:static |get )?(?:${names})\(.*\}$`), ""],
  [new RegExp(`^["']?(?:${names})["']?: .*`), "...{}"],
];

/** A rewrite that no longer matches, as after an upgrade, leaves the code as it is. */
export function rewritten(code: string, file: string, rewrites: readonly Rewrite[]): string {
  const edits: Edit[] = [];
  const visit = ({ start, end }: ESTree.Span): void => {
    if (start < (edits.at(-1)?.end ?? 0)) return;
    const text = code.slice(start, end).replace(/\s+/g, " ");
    const found = rewrites.find(([pattern]) => (typeof pattern === "string" ? pattern === text : pattern.test(text)));
    if (found) edits.push({ start, end, text: text.replace(...found) });
  };
  const visitor = new Visitor({
    BinaryExpression: visit,
    CallExpression: visit,
    ExpressionStatement: visit,
    IfStatement: visit,
    LogicalExpression: visit,
    MemberExpression: visit,
    MethodDefinition: visit,
    Property: visit,
    SwitchCase: visit,
    VariableDeclarator: visit,
  });
  visitor.visit(parseSync(file, code).program);
  return edited(code, edits);
}
