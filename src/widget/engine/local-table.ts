import { needsCatalog } from "../../rules/engine/conclude.ts";
import { type LimitsTable, limitsTable } from "../../rules/engine/table.ts";
import type { Sheet } from "../../rules/model/sheet.ts";
import type { SystemCore } from "../../rules/model/system-core.ts";
import { loadCore } from "../../rules/systems/lazy.ts";
import { withCatalog } from "./local.ts";
import { withOwnTraits } from "./local-core.ts";

/** A creature's own figures take the whole system. Any other table needs only its core. */
export async function table(sheet: Sheet): Promise<LimitsTable> {
  const tabulate = async (core: SystemCore, given: Sheet): Promise<LimitsTable> =>
    limitsTable(core, (await withOwnTraits(core, given))[0]);
  if (!needsCatalog({ ...sheet, items: [] })) return tabulate(await loadCore(sheet), sheet);
  return withCatalog(sheet, ({ characterOf }, system) =>
    tabulate(system, { ...sheet, character: characterOf(system, sheet) }),
  );
}
