import type { System } from "../../model/system.ts";
import type { Reading } from "./armor.ts";
import { classify } from "./classify.ts";
import { core, type Gear, type Options } from "./core.ts";
import { FIRST_EDITION } from "./items.ts";
import { MORE } from "./more.ts";
import { survey } from "./survey.ts";

export const system: System<Options, Gear, Reading> = {
  ...core,
  ...MORE,
  classes: [
    { id: "non-bulky", label: "Non-bulky" },
    { id: "fairly-bulky", label: "Fairly bulky" },
    { id: "bulky", label: "Bulky" },
    { id: "very-bulky", label: "Very bulky" },
  ],
  readsContents: true,
  edition: () => FIRST_EDITION,
  classify,
  survey,
};
