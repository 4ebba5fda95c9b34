import { amount } from "../model/amount.ts";
import type { Charge, Classification, Line, Piece } from "../model/inventory.ts";
import { flatCopy, inOnePiece, Memo } from "../model/memo.ts";
import type { ItemPath } from "../model/result.ts";
import type { Item } from "../model/sheet.ts";
import type { System } from "../model/system.ts";
import type { Carrier } from "../model/system-core.ts";
import { classifyPiece } from "./classify.ts";
import { isInUse } from "./dress.ts";

const MOST_BUILDS = 16;
const MOST_CONTAINERS = 8;
const MOST_NAMES = 500;

/** Whether an item says nothing of itself but its name and quantity. */
function isPlain(item: Item, besides?: keyof Item): boolean {
  for (const field in item) {
    if (field !== "name" && field !== "quantity" && field !== "line" && field !== besides) return false;
  }
  return true;
}

function settledCharge(charge?: Charge): Charge | undefined {
  if (!charge || "load" in charge) return charge;
  const { key, label, size, rounding, worth, beyondFirst, rule, ruling } = charge.pool;
  const pool = {
    key: inOnePiece(key),
    label: inOnePiece(label),
    size,
    rounding,
    worth,
    beyondFirst,
    rule: inOnePiece(rule),
    ruling,
  };
  return { pool, share: charge.share };
}

/** The same reading, with its words in one piece. All have one shape, so that the engine finds their fields at once. */
function settled(reading: Classification): Classification {
  const { charge, basis, rule, ruling, pounds, divisible, holds } = reading;
  const copy = Object.assign({ charge, basis, rule, ruling, pounds, divisible, holds }, reading);
  copy.charge = settledCharge(charge);
  copy.rule = inOnePiece(rule);
  return copy;
}

/** Most lines are plain catalog items, loose or in a plain container. All carriers of one build read those alike. */
export class Stock {
  readonly #lines = new Memo<Line>(MOST_NAMES);
  /** The readings of plain items that are presumed worn or held. */
  readonly #inUse = new Memo<Classification>(MOST_NAMES);
  /** The readings of plain items with something in them. */
  readonly #filled = new Memo<Classification>(MOST_NAMES);
  /** Absent for the stock of a container. */
  readonly #containers?: Memo<Stock>;

  constructor(containers?: Memo<Stock>) {
    this.#containers = containers;
  }

  /** The finished line for an item, if one like it has been read before. */
  find(item: Item, path: ItemPath, inside?: Piece): Line | undefined {
    const known = isPlain(item) && this.#lines.get(item.name);
    if (!known) return undefined;
    const piece = inside || item.line ? { ...known.piece, inside, sourceLine: item.line } : known.piece;
    const { classification, contents } = known;
    const quantity = item.quantity ?? 1;
    return { piece, quantity, scale: undefined, path, classification, count: amount(quantity), contents };
  }

  /** As `classifyPiece`, for a piece that `find` did not supply. */
  classify(piece: Piece, system: System, carrier: Carrier): Classification {
    const { entry, item, name, hasContents, state } = piece;
    const read = (): Classification => settled(classifyPiece(piece, system, carrier));
    const isUsual = hasContents
      ? !system.readsContents && state === "carried" && (item.quantity ?? 1) === 1 && isPlain(item, "contents")
      : isInUse(piece) && isPlain(item);
    if (!entry || !isUsual) return read();
    const readings = hasContents ? this.#filled : this.#inUse;
    return readings.get(name) ?? readings.keep(name, read());
  }

  /** Remembers a line if it is stock, without the request that it came in. */
  keep(line: Line): void {
    const { piece, scale, path } = line;
    if (!piece.entry || !path || scale || piece.hasContents || piece.state !== "carried" || !isPlain(piece.item))
      return;
    const name = flatCopy(piece.name);
    this.#lines.keep(name, {
      ...line,
      piece: { ...piece, name, item: { name }, inside: undefined, sourceLine: undefined },
    });
  }

  /** The stock of what is inside a piece. */
  within({ entry, kind, name, item, state }: Piece): Stock | undefined {
    const containers = this.#containers;
    if (!containers || !entry || kind !== "container" || state !== "carried" || !isPlain(item, "contents")) return;
    return containers.get(name) ?? containers.keep(name, new Stock());
  }
}

export interface StockedSystem extends System {
  /** The loose stock for a carrier's build. */
  stockFor?(carrier: Carrier): Stock;
}

/** The same system, remembering its stock. That pays on a server; the widget saves the download. */
export function withStock(system: System): StockedSystem {
  const builds = new Memo<Stock>(MOST_BUILDS);
  const buildOf = new WeakMap<Carrier, string>();
  const stockFor = (carrier: Carrier): Stock => {
    const { size, body, traits, creature, options, measures } = carrier;
    let build = buildOf.get(carrier);
    if (!build) {
      build = JSON.stringify([size, body, traits, creature, measures.unit("lb"), options]);
      buildOf.set(carrier, build);
    }
    return builds.get(build) ?? builds.keep(build, new Stock(new Memo(MOST_CONTAINERS)));
  };
  return Object.assign({ stockFor }, system);
}
