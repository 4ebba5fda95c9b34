import { describeSystem, type ToolSummary } from "../../rules/engine/describe.ts";
import { runTool } from "../../rules/engine/tools.ts";
import type { Ruleset } from "../../rules/model/sheet.ts";
import { loadSystem } from "../../rules/systems/lazy.ts";
import type { Engine } from "./engine.ts";

export const listTools = async (ruleset: Ruleset): Promise<readonly ToolSummary[]> =>
  describeSystem(await loadSystem(ruleset)).tools;

export const run: Engine["runTool"] = async (ruleset, tool, values) =>
  runTool(await loadSystem(ruleset), tool, values, ruleset.units);
