import { memoFor } from "../model/memo.ts";
import { Report } from "../model/report.ts";
import type { Notice, Result } from "../model/result.ts";
import type { Character, Sheet } from "../model/sheet.ts";
import type { System } from "../model/system.ts";
import type { Carrier, Limits } from "../model/system-core.ts";
import { assess } from "./assess.ts";
import { readCarrier } from "./carrier.ts";
import { assessLoad, conclude, needsCatalog, readGivenLoad } from "./conclude.ts";

interface Usual {
  readonly carrier: Carrier;
  readonly notices: readonly Notice[];
  /** With no gear. */
  readonly limits: Limits;
}

const usualIn = memoFor<System, Usual>(1_000);

function meet(system: System, character: Character): Usual {
  const { carrier, report } = readCarrier(system, {}, character);
  return { carrier, notices: report.notices, limits: system.limits(carrier) };
}

/** As `assess`, for a server: most carriers are only a Strength and a size, so each of those is read once. */
export function assessUsually(system: System, sheet: Omit<Sheet, "system">): Result {
  const { strength, size = "medium", body, speed, traits, creature = sheet.creature } = sheet.character ?? {};
  const more = body ?? speed ?? traits ?? creature ?? sheet.options ?? sheet.units;
  if (typeof strength !== "number" || more !== undefined) {
    return (needsCatalog(sheet) ? assess : assessLoad)(system, sheet);
  }

  const known = usualIn(system);
  const key = `${strength} ${size}`;
  const { carrier, notices, limits } = known.get(key) ?? known.keep(key, meet(system, { strength, size }));
  const report = new Report(carrier.measures, system.unit);
  for (const notice of notices) report.notices.push({ ...notice });
  if (needsCatalog(sheet)) return assess(system, sheet, { carrier, report });
  return conclude(system, carrier, readGivenLoad(system, carrier, sheet.load, report), report, undefined, limits);
}
