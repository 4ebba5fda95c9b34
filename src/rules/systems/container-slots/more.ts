import { CREATURES_5E } from "../../catalog/editions/creatures5e.ts";
import type { Character } from "../../model/sheet.ts";
import type { More } from "../../model/system.ts";
import { containerCount, type Gear, type Options, SLOTS_TO_A_CONTAINER } from "./core.ts";
import type { Reading } from "./sizes.ts";
import { TOOLS } from "./tools.ts";

const PACKHORSES: readonly string[] = ["camel", "donkey", "draft-horse", "mule", "riding-horse", "warhorse"];

const CREATURES: Readonly<Record<string, Character>> = Object.fromEntries(
  Object.entries(CREATURES_5E).map(([id, creature]) => {
    const traits = PACKHORSES.includes(id) ? ["packhorse"] : id === "mastiff" ? ["large-dog"] : [];
    return [id, { ...creature, traits }];
  }),
);

export const MORE: More<Options, Gear, Reading> = {
  creatures: CREATURES,
  tools: TOOLS,
  quotas(tier) {
    const inArms = tier === "unencumbered" ? 0 : 1;
    return [
      { most: inArms, counts: ({ givenLoad }, { outside }) => outside === "arms" && !givenLoad },
      // A mount has one seat, and a second rider counts as a load in the arms.
      { most: inArms + 1, counts: ({ givenLoad }, { outside }) => outside !== undefined && !givenLoad },
    ];
  },
  bins: (carrier) => Array.from({ length: containerCount(carrier) }, () => SLOTS_TO_A_CONTAINER),
};
