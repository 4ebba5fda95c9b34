import { readdirSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { withLetOnly } from "../scripts/widget/declarations.ts";
import { trimLibraries } from "../scripts/widget/libraries.ts";
import { compactTables } from "../scripts/widget/tables.ts";
import { ENTRIES } from "../src/rules/catalog/entries/index.ts";
import { calculate, runTool, SYSTEMS } from "../src/rules/index.ts";
import { amount } from "../src/rules/model/amount.ts";

const FILES = ["src/rules/catalog/editions", "src/rules/systems"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".ts") && file !== "lazy.ts")
    .map((file) => resolve(folder, file)),
);

/** An edition's figures are only ever looked up by id and read as amounts, and the build sorts and respells them. */
const byValue = (figures) =>
  Object.entries(figures)
    .map(([id, [pounds, gold]]) => [id, ...[pounds, gold].map((each) => (each ?? null) !== null && amount(each))])
    .sort(([a], [b]) => a.localeCompare(b));

/** Text, so that the order of keys counts too. */
const written = (value) =>
  JSON.stringify(value, (key, each) => {
    if (/^(figures|FIFTH_EDITION_FIGURES)$/.test(key)) return byValue(each);
    return typeof each === "bigint" ? String(each) : each instanceof Map || each instanceof Set ? [...each] : each;
  });
const exportsOf = (module) =>
  written(Object.fromEntries(Object.entries(module).sort(([a], [b]) => a.localeCompare(b))));

describe("the rules as the widget's build rewrites them", () => {
  let folder;
  let built;
  let code;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "widget-build-"));
    const [input, file] = [join(folder, "all.js"), join(folder, "built.mjs")];
    const lines = FILES.map((path, index) => `export * as file${index} from ${JSON.stringify(path)};`);
    lines.push(`export { amount } from ${JSON.stringify(resolve("src/rules/model/amount.ts"))};`);
    await writeFile(input, `export * from ${JSON.stringify(resolve("src/rules/index.ts"))};${lines.join("")}`);
    const { output } = await build({
      input,
      platform: "browser",
      checks: { bundlerTimings: false },
      plugins: [compactTables, trimLibraries],
      output: { file, codeSplitting: false, minify: true },
    });
    code = output[0].code;
    built = await import(pathToFileURL(file).href);
  });
  afterAll(() => rm(folder, { recursive: true }));

  test("do not spell out a table's ids, or hold unused arithmetic", () => {
    expect(code).not.toMatch(/"siangham":|siangham: |toLatex|factorize/);
  });

  test("raise to whole powers, and refuse a root", () => {
    expect(built.amount("2/3").pow(-2).toFraction()).toBe("9/4");
    expect(() => built.amount(4).pow(0.5)).toThrow(RangeError);
  });

  test("export the same tables, in the same order", async () => {
    for (const [index, path] of FILES.entries()) {
      expect(exportsOf(built[`file${index}`]), path).toBe(exportsOf(await import(path)));
    }
  });

  test.each(SYSTEMS.map(({ id }) => id))("count every catalog item alike in %s", (system) => {
    for (let start = 0; start < ENTRIES.length; start += 100) {
      const items = ENTRIES.slice(start, start + 100).map(({ name }) => ({ name }));
      const sheet = { system, character: { strength: 14 }, items };
      expect(built.calculate(sheet)).toEqual(calculate(sheet));
    }
  });

  test("give the same side calculations", () => {
    const answers = ({ SYSTEMS: systems, runTool }) =>
      systems.flatMap((system) => (system.tools ?? []).map(({ id, example }) => runTool(system, id, example)));
    expect(answers(built)).toEqual(answers({ SYSTEMS, runTool }));
  });
});

describe("declarations rewritten with let", () => {
  const run = async (code) => (await import(`data:text/javascript,${encodeURIComponent(withLetOnly(code))}`)).answer;

  test("a function that is only called further down becomes an arrow", async () => {
    const code = "function f(a){return a+1}export const answer=f(2);";
    expect([withLetOnly(code).includes("function"), await run(code)]).toEqual([false, 3]);
  });

  test.each([
    ["is called from above", "export const answer=f();function f(){return 3}"],
    ["is reached from above through another", "export const answer=g();function f(){return 3}function g(){return f()}"],
    ["is a constructor", "function F(){return{n:3}}export const answer=new F().n;"],
    ["reads its arguments", "function f(){return arguments[0]}export const answer=f(3);"],
  ])("one that %s still works", async (_how, code) => {
    expect(await run(code)).toBe(3);
  });
});
