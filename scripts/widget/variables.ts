import { analyze, type Scope } from "eslint-scope";
import { type ESTree, parseSync, Visitor } from "rolldown/utils";

/** A variable with a name of one letter. */
export interface Variable {
  /** Where in the code it is written. */
  readonly places: readonly number[];
  /** Those that may not have its letter, since one would hide the other. */
  readonly rivals: Set<Variable>;
  /** Whether its letter is also a property's, an export's or a global's name. */
  readonly isFixed: boolean;
}

/** The global scope, the module's, then the inner ones. */
export const scopesOf = (program: ESTree.Program): Scope[] =>
  analyze(program, { ecmaVersion: 2022, sourceType: "module", fallback: "iteration" }).scopes;

/** The one-letter variables of a minified module. */
export function variablesOf(code: string): Variable[] {
  const { program } = parseSync("chunk.js", code, { range: true, preserveParens: false, sourceType: "module" });
  const named = new Set<number>();
  const visitor = new Visitor({
    Property: ({ key }) => named.add(key.start),
    ImportSpecifier: ({ imported }) => named.add(imported.start),
    ExportSpecifier: ({ exported }) => named.add(exported.start),
    // A class's name is two variables, one inside it and one outside.
    ClassDeclaration: ({ id, start }) => named.add(id?.start ?? start),
  });
  visitor.visit(program);

  const scopes = scopesOf(program);
  const found = new Map<unknown, Variable>();
  for (const variable of scopes.flatMap(({ variables }) => variables).filter(({ name }) => name.length === 1)) {
    const written = [...variable.identifiers, ...variable.references.map(({ identifier }) => identifier)];
    const places = [...new Set(written.map(({ range }) => range[0]))];
    found.set(variable, { places, rivals: new Set(), isFixed: places.some((place) => named.has(place)) });
  }
  for (const { identifier } of scopes[0]?.through ?? []) {
    if (identifier.name.length === 1) throw new Error(`${identifier.name} is a global, which a variable could hide.`);
  }
  for (const { variables, through } of scopes) {
    const visible = new Set([...variables, ...through.map(({ resolved }) => resolved)].map((each) => found.get(each)));
    for (const own of variables.map((each) => found.get(each))) {
      for (const other of own ? visible : []) {
        if (!own || !other || other === own) continue;
        own.rivals.add(other);
        other.rivals.add(own);
      }
    }
  }
  return [...found.values()];
}
