import type { SystemDescription } from "../rules/model/description.ts";
import { InputError } from "../rules/model/errors.ts";
import { fold, readFields, traitId } from "../rules/model/fields.ts";
import type { Character, Sheet } from "../rules/model/sheet.ts";
import { parseAmount } from "../rules/model/weights.ts";
import { HOUSE_RULES_SYSTEM } from "../rules/systems/ids.ts";
import { patched, USUAL_STRENGTH } from "./attributes.ts";
import type { Calculator } from "./calculator.ts";
import type { Engine } from "./engine/engine.ts";
import { houseRulesOf, memoryOf } from "./set-aside.ts";

function optionsKnownTo({ options }: SystemDescription, given: Sheet["options"] = {}): Sheet["options"] {
  const known = Object.entries(given).filter(([name, value]) => {
    try {
      return readFields(options, { [name]: value });
    } catch {
      return false;
    }
  });
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}

/** A bare number means another amount in another unit, so it takes its unit along. */
function loadFor(to: SystemDescription, from: SystemDescription | undefined, load: Sheet["load"]): Sheet["load"] {
  const isBare = load !== undefined && parseAmount(String(load));
  return isBare && from && from.unit !== to.unit ? `${load} ${from.unit}` : load;
}

/** Whether the engine refuses one field of a sheet. Other mistakes are the assessment's to report. */
async function refuses(engine: Engine, field: string, sheet: Sheet): Promise<boolean> {
  try {
    await engine.assess({ ...sheet, character: { strength: USUAL_STRENGTH, ...sheet.character } });
    return false;
  } catch (error) {
    if (error instanceof InputError) return error.field === field;
    throw error;
  }
}

/** The sheet under another system, without whatever that system would refuse, and a remark on what was left out. */
export async function fitSheet(calculator: Calculator, id: string): Promise<[Sheet, remark?: string]> {
  const { sheet: old, system: from, engine } = calculator;
  const memory = memoryOf(calculator);
  const ruleset = { system: id, rules: id === HOUSE_RULES_SYSTEM ? houseRulesOf(calculator) : undefined };
  const to = await engine.describe(ruleset);
  const remarks: string[] = [];

  const [kept, refused]: [Sheet["load"][], Sheet["load"][]] = [[], []];
  for (const load of [loadFor(to, from, old.load), memory.load]) {
    if (load !== undefined) ((await refuses(engine, "load", { ...ruleset, load })) ? refused : kept).push(load);
  }
  if (refused.length > 0) remarks.push(`A load of ${refused[0]} has no meaning in this system, so it is left out.`);

  const isStandIn = !old.creature && memory.creature?.standIn === JSON.stringify(old.character);
  const whole: Character = (isStandIn && memory.creature?.character) || { creature: old.creature, ...old.character };
  const { creature, traits } = whole;
  const lacksCreature = creature && (await refuses(engine, "creature", { ...ruleset, creature }));
  if (lacksCreature) remarks.push(`This system has no figures for ${creature}, so a character stands in for it.`);
  const lacksTraits = traits && (await refuses(engine, "traits", { ...ruleset, character: { traits } }));
  const character = patched(creature && !lacksCreature ? whole : { strength: USUAL_STRENGTH, ...whole }, {
    creature: undefined,
    traits: lacksTraits ? traits.filter((trait) => to.traits.some((known) => known.id === traitId(trait))) : traits,
  });

  // A switch that a newer one has overtaken must leave the memory as it was.
  if (calculator.sheet === old && calculator.wanted === id) {
    memory.options.set(fold(old.system), old.options);
    memory.rules = houseRulesOf(calculator);
    memory.load = refused[0];
    memory.creature = lacksCreature ? { character: whole, standIn: JSON.stringify(character) } : undefined;
  }
  const options = optionsKnownTo(to, { ...memory.options.get(id), ...old.options });
  const changes = { ...ruleset, options, character, creature: lacksCreature ? undefined : creature, load: kept[0] };
  return [patched(old, changes), remarks.join(" ") || undefined];
}
