import { existsSync } from "node:fs";
import type { Plugin, PluginContext, ResolveIdResult } from "rolldown";
import { CAPTIONS } from "../../src/rules/systems/captions.ts";
import { DIRECTORY } from "../../src/rules/systems/directory.ts";
import { projectFile } from "./paths.ts";
import { type Rewrite, rewritten } from "./rewrite.ts";

const systemFile = (path: string): string => projectFile(`src/rules/systems/${path}`);
const coreOf = (id: string): string => `${systemFile(`${id}/core.ts`)}?core=${id}`;

const OWN_COPY = /\?(core|system|more)=(.*)/;
const SYSTEM_DATA = /[\\/]src[\\/]rules[\\/](systems|catalog)[\\/]/;
/** All that only some systems need: their own code, and what of an edition is never borrowed. */
const SYSTEM_CODE = /[\\/]src[\\/]rules[\\/](systems[\\/]|catalog[\\/]editions[\\/](srd|named-arms|creatures))/;

/** What a system's index.ts gets in place of its more.ts. With no creatures, naming one is an error. */
const NO_MORE = "\0no-more";

const WITHOUT_CAPTIONS: readonly Rewrite[] = [[/^(details: \[|source: \{).*/, "...{}"]];

/** Each core as an entry of the build, at the path that `loadCore` computes. */
export const CORES: Readonly<Record<string, string>> = Object.fromEntries(
  DIRECTORY.map(({ id }) => [`${id}/core`, coreOf(id)]),
);

function writeDirectory(): string {
  const listings = DIRECTORY.map(({ id, name, traits, hasTools }) => {
    const loader = (file: string, part: string): string =>
      `() => import(${JSON.stringify(`${systemFile(`${id}/${file}`)}?${part}=${id}`)})`;
    const more = existsSync(systemFile(`${id}/more.ts`)) ? `loadMore: ${loader("more.ts", "more")}` : "";
    const facts = JSON.stringify({ id, name, traits, hasTools: hasTools || undefined });
    return `{ ...${facts}, load: ${loader("index.ts", "system")}, ${more} }`;
  });
  return `export const DIRECTORY = [${listings.join(",")}];`;
}

/** A module and all that it imports. */
async function graphOf(context: PluginContext, root: string): Promise<Set<string>> {
  const ids = new Set([root]);
  for (const id of ids) {
    const { importedIds } = await context.load({ id, resolveDependencies: true });
    for (const imported of importedIds) if (OWN_COPY.test(imported)) ids.add(imported);
  }
  return ids;
}

/**
 * Keeps the bytes to an answer the same however many systems there are. Each system is up to three files: its
 * core, its more.ts, and the rest. They have their own copy of whatever the system shares with others.
 */
export const lazySystems: Plugin = {
  name: "lazy-systems",

  async resolveId(source, importer = ""): Promise<ResolveIdResult> {
    if (OWN_COPY.test(source)) return source;
    // The directory comes in a larger download.
    if (importer === systemFile("lazy.ts") && source === "./directory.ts") return projectFile("src/widget/deferred.ts");
    const [owner, part, system = ""] = OWN_COPY.exec(importer) ?? [];
    if (!owner) return null;
    if (source === "./more.ts" && importer === systemFile(`${system}/index.ts`) + owner) return NO_MORE + owner;
    const resolved = await this.resolve(source, importer.replace(OWN_COPY, ""));
    if (!resolved || !(part === "core" ? SYSTEM_DATA : SYSTEM_CODE).test(resolved.id)) return resolved;
    const inCore = `${resolved.id}?core=${system}`;
    return part === "core" || (await graphOf(this, coreOf(system))).has(inCore) ? inCore : resolved.id + owner;
  },

  async load(id): Promise<{ code: string; moduleType: "ts" } | null> {
    const path = id.replace(OWN_COPY, "");
    if (path === NO_MORE) return { code: "export const MORE = { creatures: {} };", moduleType: "ts" };
    if (path === systemFile("directory.ts")) return { code: writeDirectory(), moduleType: "ts" };
    if (path === systemFile("captions.ts")) {
      return { code: `export const CAPTIONS = ${JSON.stringify(CAPTIONS)};`, moduleType: "ts" };
    }
    if (path === id && path !== systemFile("lazy.ts")) return null;
    const code = await this.fs.readFile(path, { encoding: "utf8" });
    if (id.includes("?core=")) return { code: rewritten(code, path, WITHOUT_CAPTIONS), moduleType: "ts" };
    // lazy.ts computes the path of a core, which no bundler can rewrite.
    return { code: code.replace("/core.ts`", "/core.js`"), moduleType: "ts" };
  },
};
