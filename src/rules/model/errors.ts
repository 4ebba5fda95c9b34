import { LIMITS } from "./limits.ts";

/** A mistake in the input. The message names the field, what was wrong and what is allowed. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The path to the faulty input, such as `strength` or `items[2].weight`. */
  readonly field: string;
  /** The message without the field. */
  readonly fault: string;

  constructor(field: string, fault: string) {
    super(`${field}: ${fault}`);
    this.field = field;
    this.fault = fault;
  }
}

/** Quotes user input in a message, cut short so that a huge value cannot make a huge message. */
export function quote(value: unknown): string {
  const text = String(value);
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

/** @example throw notAllowed("size", "big", "small, medium or large") */
export function notAllowed(field: string, value: unknown, allowed: string | readonly string[]): InputError {
  const wanted = typeof allowed === "string" ? allowed : `one of ${allowed.join(", ")}`;
  return new InputError(field, `${quote(value)} is not allowed. Use ${wanted}.`);
}

/** @example throw pastLimit("items", "itemLines", "item lines") */
export function pastLimit(field: string, limit: keyof typeof LIMITS, what: string): InputError {
  return new InputError(field, `past the limit of ${LIMITS[limit]} ${what}.`);
}

/** Whether the input is too large for any system. Such a fault starts as `pastLimit` words it. */
export const isPastLimit = ({ fault }: InputError): boolean => fault.startsWith("past the limit");
