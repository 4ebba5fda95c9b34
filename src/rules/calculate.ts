import { withStock } from "./engine/stock.ts";
import { noteUnusedTraits, setTraitsAside } from "./engine/traits.ts";
import { assessUsually } from "./engine/usual.ts";
import { compileHouseRules } from "./house-rules/compile.ts";
import { parseSheet } from "./model/check.ts";
import type { Result } from "./model/result.ts";
import type { Member, Sheet } from "./model/sheet.ts";
import type { System } from "./model/system.ts";
import { builtInSystem, type Named, namesHouseRules } from "./systems/named.ts";
import * as registry from "./systems/registry.ts";

/** The built-in systems. */
export const SYSTEMS: readonly System[] = Object.values<System>(registry)
  .map(withStock)
  .sort((a, b) => (a.id < b.id ? -1 : 1));

const BY_ID: ReadonlyMap<string, System> = new Map(SYSTEMS.map((system) => [system.id, system]));
const ALL_TRAITS: ReadonlySet<string> = new Set(SYSTEMS.flatMap(({ traits }) => traits.map(({ id }) => id)));

/** The system that a sheet names: a built-in one, or its own house rules. */
export function findSystem(named: Named): System {
  const usual = named.rules === undefined && BY_ID.get(named.system);
  return usual || (namesHouseRules(named) ? compileHouseRules(named.rules) : builtInSystem(SYSTEMS, named));
}

/** One sheet serves every system, so a trait that only other systems know is set aside rather than refused. */
export function withoutForeignTraits<Given extends Member>(system: System, member: Given): [Given, foreign: string[]] {
  return setTraitsAside(system, member, ALL_TRAITS);
}

/** Judges a sheet whose shape is already checked. */
export function calculateSheet(sheet: Sheet, system: System = findSystem(sheet)): Result {
  const [own, foreign] = withoutForeignTraits(system, sheet);
  return noteUnusedTraits(assessUsually(system, own), foreign);
}

/**
 * How much a character carries, and what it costs them.
 * @example calculate({ system: "dnd35", character: { strength: 14 }, items: "Chainmail; Longsword" }).tier
 * @throws InputError naming the field, what was wrong and what is allowed
 */
export function calculate(sheet: Sheet): Result {
  return calculateSheet(parseSheet(sheet));
}
