import type { More } from "../../model/system.ts";
import { core, type Gear, type Options } from "./core.ts";
import { CREATURES, judgeMount, MOUNTS, mountLimits } from "./mounts.ts";
import { TOOLS } from "./tools.ts";

export const MORE: More<Options, Gear> = {
  creatures: CREATURES,
  tools: TOOLS,
  limits(carrier) {
    const mount = MOUNTS.get(carrier.creature ?? "");
    return mount ? mountLimits(mount) : core.limits(carrier);
  },
  judge(carrier, burden, report) {
    const mount = MOUNTS.get(carrier.creature ?? "");
    return mount ? judgeMount(mount, carrier, burden) : core.judge(carrier, burden, report);
  },
};
