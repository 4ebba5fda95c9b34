/** A value as it arrives over the wire, with nothing undefined. */
export const asJson = (value) => JSON.parse(JSON.stringify(value));

export const withoutLineNumbers = (items) =>
  JSON.parse(JSON.stringify(items, (key, value) => (key === "line" ? undefined : value)));
