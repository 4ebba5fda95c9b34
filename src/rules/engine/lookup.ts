import { memoFor } from "../model/memo.ts";
import { Report } from "../model/report.ts";
import type { Notice, Result } from "../model/result.ts";
import type { Character, Sheet } from "../model/sheet.ts";
import type { Carrier, Limits, SystemCore } from "../model/system-core.ts";
import { readCarrier } from "./carrier.ts";
import { assessLoad, conclude, readGivenLoad } from "./conclude.ts";

interface Known {
  readonly carrier: Carrier;
  readonly notices: readonly Notice[];
  readonly limits: Limits;
}

const carriersIn = memoFor<SystemCore, Known>(1_000);

function meet(system: SystemCore, character: Character): Known {
  const { carrier, report } = readCarrier(system, {}, character);
  return { carrier, notices: report.notices, limits: system.limits(carrier) };
}

/** As `assessLoad`, for a server: the usual carriers are few, so each is read and given its limits once. */
export function lookUp(system: SystemCore, sheet: Omit<Sheet, "system">): Result {
  const { strength, size = "medium", body, speed, traits } = sheet.character ?? {};
  const isUsual =
    typeof strength === "number" && (body ?? speed ?? traits ?? sheet.options ?? sheet.units) === undefined;
  if (!isUsual) return assessLoad(system, sheet);

  const carriers = carriersIn(system);
  const key = `${strength} ${size}`;
  const { carrier, notices, limits } = carriers.get(key) ?? carriers.keep(key, meet(system, { strength, size }));
  const report = new Report(carrier.measures, system.unit);
  for (const notice of notices) report.notices.push({ ...notice });
  return conclude(system, carrier, readGivenLoad(system, carrier, sheet.load, report), report, undefined, limits);
}
