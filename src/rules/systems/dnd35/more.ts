import type { More } from "../../model/system.ts";
import { TOOLS } from "./tools.ts";

export const MORE: More = { tools: TOOLS };
