import { optionsOf } from "../../rules/engine/carrier.ts";
import { assessLoad, needsCatalog } from "../../rules/engine/conclude.ts";
import type { InputError } from "../../rules/model/errors.ts";
import type { Result } from "../../rules/model/result.ts";
import type { Ruleset } from "../../rules/model/sheet.ts";
import type { System } from "../../rules/model/system.ts";
import { lazily, loadCore, loadDirectory, loadSystem } from "../../rules/systems/lazy.ts";
import type { Engine } from "./engine.ts";

const catalog = lazily(() => import("./local-catalog.ts"));
const plain = lazily(() => import("../deferred.ts"));
const tables = lazily(() => import("./local-table.ts"));
const tools = lazily(() => import("./local-tools.ts"));

type Rules = Awaited<ReturnType<typeof catalog>>;

/** Runs the rules that read the catalog. A system's creatures are downloaded once the work asks for one. */
export async function withCatalog<Done>(
  ruleset: Ruleset,
  work: (rules: Rules, system: System) => Done | Promise<Done>,
  forPeople = true,
): Promise<Done> {
  try {
    return await work(...(await Promise.all([catalog(), loadSystem(ruleset, forPeople)])));
  } catch (error) {
    if (forPeople && (error as InputError).field === "creature") return withCatalog(ruleset, work, false);
    throw error;
  }
}

/** Computes in the page. Each part of the rules is downloaded when it is first needed. */
export const localEngine: Engine = {
  systems: loadDirectory,

  async describe(ruleset) {
    const core = await loadCore(ruleset);
    return { ...core, options: optionsOf(core) };
  },

  async assess(sheet): Promise<Result> {
    if (needsCatalog(sheet)) {
      return withCatalog(sheet, async ({ assess }, system) => (await plain()).judge(system, sheet, assess));
    }
    const core = await loadCore(sheet);
    const allOwn = (sheet.character?.traits ?? []).every((trait) => core.traits.some(({ id }) => id === trait));
    return allOwn ? assessLoad(core, sheet) : (await plain()).judge(core, sheet, assessLoad);
  },

  table: async (sheet) => (await tables()).table(sheet),

  summarize: (ruleset, forPeople = false) =>
    withCatalog(ruleset, ({ describeSystem }, system) => describeSystem(system), forPeople),

  search: (ruleset, query, limit) =>
    withCatalog(ruleset, ({ listItems }, system) => listItems(system, ruleset, query, limit)),

  tools: async (ruleset) => (await tools()).listTools(ruleset),

  runTool: async (...given) => (await tools()).run(...given),

  read: (ruleset, input) =>
    withCatalog(ruleset, ({ importInventory }, system) => importInventory(input, system, ruleset.options)),
};
