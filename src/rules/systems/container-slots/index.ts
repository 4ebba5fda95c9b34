import { SRD51 } from "../../catalog/editions/srd51.ts";
import type { Edition } from "../../catalog/types.ts";
import type { System } from "../../model/system.ts";
import { PETRIFIED_FACTOR } from "../shared/item-facts.ts";
import { core, type Gear, type Options } from "./core.ts";
import { CLASSES, classify } from "./items.ts";
import { MORE } from "./more.ts";
import type { Reading } from "./sizes.ts";
import { survey } from "./survey.ts";

/** SRD 5.1, with the consumables that only this article names. */
const EDITION: Edition = {
  ...SRD51,
  entries: [
    ...(SRD51.entries ?? []),
    { id: "water-ration", name: "Water ration", kind: "gear", measure: [1, "day"] },
    { id: "fire-arrow", name: "Fire arrow", kind: "ammunition" },
    { id: "lembas", name: "Lembas bread", kind: "gear", aliases: ["lembas"] },
  ],
};

export const system: System<Options, Gear, Reading> = {
  ...core,
  ...MORE,
  classes: CLASSES,
  stoneToFlesh: PETRIFIED_FACTOR,
  edition: () => EDITION,
  classify,
  survey,
};
