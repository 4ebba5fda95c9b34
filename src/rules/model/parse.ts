import * as z from "zod/mini";
import { $ZodObject } from "zod/v4/core";
import { InputError } from "./errors.ts";
import { checkBounds, fieldAt, noField, refusal, tooBig, tooSmall, wrongType } from "./faults.ts";

type Issue = z.core.$ZodIssue;

/** In a union, the fault lies in the branch whose type the value has. A faulty key is a fault of its record. */
function innermost(issue: Issue): Issue {
  if (issue.code === "invalid_key") return { ...(issue.issues[0] as Issue), path: issue.path.slice(0, -1) };
  if (issue.code !== "invalid_union") return issue;
  const inner = issue.errors.flat().find(({ code, path }) => code !== "invalid_type" || path.length > 0);
  return inner ? innermost({ ...inner, path: [...issue.path, ...inner.path] }) : issue;
}

function describeIssue(issue: Issue): string {
  const { input } = issue;
  switch (issue.code) {
    case "invalid_type":
      return issue.expected === "int" ? refusal(input, "a whole number") : wrongType(input, [issue.expected]);
    case "invalid_union": {
      const types = issue.errors.flat().flatMap((inner) => ("expected" in inner ? [inner.expected] : []));
      return types.length > 0 ? wrongType(input, types) : issue.message;
    }
    case "invalid_value":
      return refusal(input, `one of ${issue.values.join(", ")}`);
    case "too_big":
      return tooBig(issue.maximum, issue.origin);
    case "too_small":
      return tooSmall(input, `${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`, issue.origin);
    case "unrecognized_keys":
      return noField(issue.keys[0], issue.message);
    default:
      return issue.message;
  }
}

/** Only while parsing does an issue still know its schema, and so the fields that were allowed. */
const listFields: z.core.$ZodErrorMap = ({ code, inst }) =>
  code === "unrecognized_keys" && inst instanceof $ZodObject ? Object.keys(inst._zod.def.shape).join(", ") : undefined;

/**
 * Checks untrusted JSON against a schema.
 * @param root what to call the whole value in a message, and before its fields
 * @throws InputError for the first fault
 */
export function parseWith<Output>(schema: z.ZodMiniType<Output>, value: unknown, root: string): Output {
  checkBounds(value, 0, root);
  const parsed = z.safeParse(schema, value, { reportInput: true, error: listFields });
  if (parsed.success) return parsed.data;
  const issue = innermost(parsed.error.issues[0] as Issue);
  throw new InputError(fieldAt([root, ...issue.path]), describeIssue(issue));
}
