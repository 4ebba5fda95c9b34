import { SYSTEMS } from "../calculate.ts";
import type { SystemDescription } from "../model/description.ts";

export type Captions = Pick<SystemDescription, "details" | "source">;

/** What only the working shows of each built-in system. The widget's build moves it here from the systems' cores. */
export const CAPTIONS: Readonly<Record<string, Captions>> = Object.fromEntries(
  SYSTEMS.map(({ id, details, source }) => [id, { details, source }]),
);
