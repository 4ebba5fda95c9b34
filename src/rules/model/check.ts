import { InputError } from "./errors.ts";
import { checkBounds, checkSize, fieldAt, noField, refusal, tooBig, tooSmall, wrongType } from "./faults.ts";
import { fold } from "./fields.ts";
import { isObject } from "./json.ts";
import { NAME, type ObjectShape, type Range, SHEET, type Shape } from "./shape.ts";
import type { Sheet } from "./sheet.ts";

// Checks a sheet without zod, which would add 10 kB to the widget, and which visits all twenty fields of every item.

/** Gives the value with its words in lower case, and never changes the one given. */
type Check = (value: unknown, depth: number) => unknown;

/** A fault on its way out, gathering the keys that lead to it. */
class Fault extends Error {
  readonly path: PropertyKey[] = [];
}

function fail(text: string): never {
  throw new Fault(text);
}

function checkAt(key: PropertyKey, value: unknown, check: Check, depth: number): unknown {
  try {
    return check(value, depth + 1);
  } catch (error) {
    if (error instanceof Fault) error.path.unshift(key);
    throw error;
  }
}

/** Visits only the fields that are given. An unknown one is reported last: a newer format's version explains it. */
function objectCheck({ fields, required = [] }: ObjectShape): Check {
  // Made on first use, since an item holds items.
  let checks: Map<string, Check> | undefined;
  return (given, depth) => {
    if (!isObject(given)) return fail(wrongType(given, ["object"]));
    checks ??= new Map(Object.entries(fields).map(([key, field]) => [key, checkFor(field)]));
    let checked = given;
    let unknown: string | undefined;
    for (const key in given) {
      const check = checks.get(key);
      const value = given[key];
      if (!check) unknown ??= key;
      else if (value !== undefined) {
        const read = checkAt(key, value, check, depth);
        if (read !== value) checked = { ...checked, [key]: read };
      }
    }
    for (const key of required) if (given[key] === undefined) checkAt(key, undefined, checks.get(key) as Check, depth);
    return unknown === undefined ? checked : fail(noField(unknown, [...checks.keys()].join(", ")));
  };
}

function checkFor(shape: Shape): Check {
  const { type, min = -Infinity, max = Infinity } = shape as Shape & Range;
  const refuse = (value: unknown): never => fail(wrongType(value, [type]));
  const within = (value: unknown, size: number): unknown =>
    size < min ? fail(tooSmall(value, `at least ${min}`, type)) : size > max ? fail(tooBig(max, type)) : value;

  switch (shape.type) {
    case "any":
      return (value, depth) => {
        checkBounds(value, depth, depth === 1 ? "rules" : "notices");
        return value;
      };
    case "boolean":
      return (value) => (typeof value === "boolean" ? value : refuse(value));
    case "number":
      return (value) => {
        if (!Number.isFinite(value)) refuse(value);
        if (shape.whole && !Number.isInteger(value)) fail(refusal(value, "a whole number"));
        return within(value, value as number);
      };
    case "string":
      // An emoji is one character, though its length is two.
      return (value) =>
        typeof value === "string"
          ? within(value, (value.length > max ? [...value.slice(0, 3 * max)] : value).length)
          : refuse(value);
    case "choice":
      return (value) => {
        const chosen = typeof value === "string" ? fold(value) : (value as number);
        return shape.choices.includes(chosen) ? chosen : fail(refusal(chosen, `one of ${shape.choices.join(", ")}`));
      };
    case "either": {
      const checks = new Map<string, Check>(shape.shapes.map((each) => [each.type, checkFor(each)]));
      return (value, depth) => {
        const check = checks.get(Array.isArray(value) ? "array" : typeof value);
        if (check && (typeof value !== "number" || Number.isFinite(value))) return check(value, depth);
        return value === null && shape.orNull ? value : fail(wrongType(value, [...checks.keys()]));
      };
    }
    case "array": {
      const check = checkFor(shape.of);
      return (given, depth) => {
        if (!Array.isArray(given)) return refuse(given);
        checkSize(given, depth, "items");
        const checked = [...given];
        for (let index = 0; index < given.length; index++) checked[index] = checkAt(index, given[index], check, depth);
        return within(checked, checked.length);
      };
    }
    case "record": {
      const [checkKey, check] = [checkFor(NAME), checkFor(shape.of)];
      return (given, depth) =>
        Object.fromEntries(
          Object.entries(isObject(given) ? given : refuse(given)).map(([key, value]) => [
            checkKey(key, depth),
            checkAt(key, value, check, depth),
          ]),
        );
    }
    case "object":
      return objectCheck(shape);
  }
}

/** @param root what to call the whole value in a message */
export function parserFor<Value>(shape: Shape, root: string): (value: unknown) => Value {
  const check = checkFor(shape);
  return (value) => {
    try {
      return check(value, 0) as Value;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      // A limit is named before any other fault.
      checkBounds(value, 0, "items");
      throw new InputError(fieldAt(error.path) || root, error.message);
    }
  };
}

/** @throws InputError for the first fault in a sheet's shape */
export const parseSheet = parserFor<Sheet>(SHEET, "sheet");
