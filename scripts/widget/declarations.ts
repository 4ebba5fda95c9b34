import { parseSync, Visitor } from "rolldown/utils";
import { type Edit, edited } from "./edits.ts";
import { scopesOf } from "./variables.ts";

/** What an arrow cannot do. */
const NEEDS_FUNCTION = /^(async )?function\*|\b(this|arguments|new\.target)\b/;

/** The same module, with `let` for every declaration that can be one. Code that is all alike gzips better. */
export function withLetOnly(code: string): string {
  const { program } = parseSync("chunk.js", code, { range: true, sourceType: "module" });
  const [, { variables }] = scopesOf(program);
  const functions = program.body.filter((statement) => statement.type === "FunctionDeclaration");
  const usesOf = (name?: string): number[] =>
    variables.find((variable) => variable.name === name)?.references.map(({ identifier }) => identifier.start) ?? [];

  // A function stays as it is if it could be called from above, directly or through another such function.
  const hoisted = new Set(functions.filter(({ id, start }) => usesOf(id?.name).some((use) => use < start)));
  for (const { start, end } of hoisted) {
    for (const other of functions)
      if (usesOf(other.id?.name).some((use) => use > start && use < end)) hoisted.add(other);
  }

  const edits: Edit[] = [];
  for (const declaration of functions) {
    const { id, body, start, end } = declaration;
    if (!id || !body || hoisted.has(declaration) || NEEDS_FUNCTION.test(code.slice(start, end))) continue;
    if (usesOf(id.name).some((use) => code.startsWith("new ", use - 4))) continue;
    edits.push(
      { start, end: id.end, text: `let ${id.name}=${declaration.async ? "async" : ""}` },
      { start: body.start, end: body.start, text: "=>" },
      { start: end - 1, end, text: "};" },
    );
  }
  const visitor = new Visitor({
    VariableDeclaration({ kind, start, declarations: [first] }): void {
      const isClass = first?.init?.type === "ClassExpression" && first.start === start + 4;
      if (kind === "const" || (kind === "var" && isClass)) edits.push({ start, end: start + kind.length, text: "let" });
    },
  });
  visitor.visit(program);
  return edited(code, edits);
}
