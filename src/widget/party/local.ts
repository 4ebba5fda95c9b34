import { setTraitsAside } from "../../rules/engine/traits.ts";
import type { Member } from "../../rules/model/sheet.ts";
import type { System } from "../../rules/model/system.ts";
import { parseCompare, parseDrop, parseParty, parsePlan } from "../../rules/party/schema.ts";
import type { PartyRequest } from "../../rules/party/types.ts";
import { HOUSE_RULES_SYSTEM } from "../../rules/systems/ids.ts";
import { loadDirectory, loadSystem } from "../../rules/systems/lazy.ts";
import type { PartyEngine } from "./engine.ts";

async function withOwnTraits<Given extends Member>(system: System, member: Given): Promise<Given> {
  const allTraits = new Set((await loadDirectory()).flatMap(({ traits }) => traits));
  return setTraitsAside(system, member, allTraits)[0];
}

/** A request's system, and the request with the traits of other systems set aside, as the server does. */
export async function withSystem<Request extends PartyRequest>(request: Request): Promise<[System, Request]> {
  const system = await loadSystem(request);
  const party = await Promise.all(request.party.map((member) => withOwnTraits(system, member)));
  return [system, { ...request, party }];
}

/** Computes in the page. Only a comparison downloads every system. */
export const localParty: PartyEngine = {
  async party(request) {
    const [{ assessParty }, given] = await Promise.all([
      import("../../rules/party/party.ts"),
      withSystem(parseParty(request)),
    ]);
    return assessParty(...given);
  },

  async plan(request) {
    const [{ planHaul }, given] = await Promise.all([
      import("../../rules/party/plan.ts"),
      withSystem(parsePlan(request)),
    ]);
    return planHaul(...given);
  },

  async drop(request) {
    const sheet = parseDrop(request);
    const [{ suggestDrops }, system] = await Promise.all([import("../../rules/party/drop.ts"), loadSystem(sheet)]);
    return suggestDrops(system, await withOwnTraits(system, sheet));
  },

  async compare(request) {
    const sheet = parseCompare(request);
    const { rules } = sheet;
    const systems = (await loadDirectory()).map(({ id }) => loadSystem({ system: id }));
    if (rules !== undefined) systems.push(loadSystem({ system: HOUSE_RULES_SYSTEM, rules }));
    const [{ compareSystems }, loaded] = await Promise.all([
      import("../../rules/party/compare.ts"),
      Promise.all(systems),
    ]);
    return compareSystems(loaded, sheet);
  },
};
