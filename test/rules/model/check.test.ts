import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseSheet } from "../../../src/rules/model/check.ts";
import { InputError } from "../../../src/rules/model/errors.ts";
import { parseWith } from "../../../src/rules/model/parse.ts";
import { sheetSchema } from "../../../src/rules/model/schema.ts";
import { ITEM, SHEET } from "../../../src/rules/model/shape.ts";

const RUNS = { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };

/** The parsed value, or the message that refuses it. */
function outcome(parse, value) {
  try {
    return parse(value);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** A sheet's fields are named without "sheet." before them. */
function byZod(value) {
  try {
    return parseWith(sheetSchema, value, "sheet");
  } catch (error) {
    throw new InputError(error.field.replace(/^sheet\./, ""), error.fault);
  }
}

function valid(shape, depth = 0) {
  const { min, max } = shape;
  const inner = (each) => valid(each, depth + 1);
  switch (shape.type) {
    case "any":
      return fc.jsonValue({ maxDepth: 1 });
    case "boolean":
      return fc.boolean();
    case "number":
      return fc.oneof(fc.constantFrom(min ?? -1, max ?? 1e300), fc.integer({ min: 1, max: 99 }));
    case "string":
      return fc.oneof(fc.string({ minLength: min }), fc.constant("x".repeat(max ?? 999)));
    case "array":
      return shape.of === ITEM && depth > 3 ? fc.constant([]) : fc.array(inner(shape.of), { maxLength: 2 });
    case "record":
      return fc.dictionary(fc.constantFrom("lb", "stone-14", "a b", "7", "constructor"), inner(shape.of));
    case "choice":
      return fc.constantFrom(...shape.choices.flatMap((each) => [each, each.toUpperCase?.().padEnd(12) ?? each]));
    case "either":
      return fc.oneof(...shape.shapes.map((each) => valid(each, depth)), ...(shape.orNull ? [fc.constant(null)] : []));
    default:
      return fc.record(Object.fromEntries(Object.entries(shape.fields).map(([key, each]) => [key, inner(each)])), {
        requiredKeys: shape.required ?? [],
      });
  }
}

const ODD = [
  ...[undefined, null, true, "", "12", " Huge", "x".repeat(201), "🗡".repeat(200), "🗡".repeat(201)],
  ...[0, -1, 2, 0.5, 1e9 + 1, 1e12 + 1, Number.NaN, Number.POSITIVE_INFINITY],
  ...[[], [1], {}, { name: "Torch" }, Array(51).fill("dwarf")],
];
const placesIn = (value) =>
  typeof value === "object" && value
    ? [
        ...(Array.isArray(value) ? [] : ["weight", "colour", "toString", "x".repeat(201)].map((key) => [value, key])),
        ...Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]),
      ]
    : [];

/** A valid sheet with some of its values replaced, or some fields added. */
const spoiled = (times) =>
  fc
    .tuple(valid(SHEET), fc.array(fc.tuple(fc.nat(), fc.constantFrom(...ODD)), { minLength: times, maxLength: times }))
    .map(([given, changes]) => {
      const sheet = structuredClone(given);
      for (const [place, value] of changes) {
        const places = placesIn(sheet);
        const [owner, key] = places[place % places.length];
        owner[key] = structuredClone(value);
      }
      return sheet;
    });

describe("the checker of sheets and their zod schema", () => {
  test("read a valid sheet alike", () => {
    fc.assert(
      fc.property(valid(SHEET), (sheet) => void expect(parseSheet(sheet)).toEqual(byZod(sheet))),
      RUNS,
    );
  });

  test("word a fault alike", () => {
    fc.assert(
      fc.property(spoiled(1), (sheet) => void expect(outcome(parseSheet, sheet)).toEqual(outcome(byZod, sheet))),
      RUNS,
    );
  });

  test("refuse the same sheets when there are several faults to choose from", () => {
    fc.assert(
      fc.property(spoiled(3), (sheet) => typeof outcome(parseSheet, sheet) === typeof outcome(byZod, sheet)),
      RUNS,
    );
  });
});

const nested = (depth) => (depth === 0 ? [] : [{ name: "Sack", contents: nested(depth - 1) }]);

test.each([
  [{ system: undefined }, "system: is required. Use a JSON string."],
  [{ items: [{ name: "Torch", quantity: 1.5 }] }, 'items[0].quantity: "1.5" is not allowed. Use a whole number.'],
  [{ items: [{ name: "Torch", quantity: 1e20 }] }, "items[0].quantity: past the limit of 1000000000."],
  [{ items: [{ name: "Idol", overrides: { "stone-14": [] } }] }, 'items[0].overrides["stone-14"]: that is not allowed'],
  [
    { character: { str: 14 } },
    'character: has no field "str". Use name, strength, size, body, speed, traits, creature.',
  ],
  [{ mounts: [], formatVersion: 2 }, 'formatVersion: "2" is not allowed. Use one of 1.'],
  [{ options: { ["x".repeat(201)]: 1 } }, "options: past the limit of 200 characters."],
  [JSON.parse('{ "__proto__": { "load": 1 } }'), 'sheet: has no field "__proto__".'],
  [{ items: Array(5001).fill({ name: "Torch" }) }, "items: past the limit of 5000 item lines."],
  [{ items: nested(100) }, "items: past the limit of 20 levels of nesting."],
  [{ rules: nested(100) }, "rules: past the limit of 20 levels of nesting."],
])("a sheet is refused with its field named: %#", (fields, message) => {
  expect(outcome(parseSheet, { system: "dnd5e", ...fields })).toContain(message);
});

test("a word is read in any case, and the sheet given is left as it was", () => {
  const given = { system: "dnd5e", items: [{ name: "Sack", contents: [{ name: "Torch", state: " Dropped" }] }] };
  const before = structuredClone(given);
  expect(parseSheet(given).items[0].contents[0].state).toBe("dropped");
  expect(given).toEqual(before);
});
