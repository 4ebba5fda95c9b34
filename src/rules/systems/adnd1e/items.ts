import type { Edition, Figures } from "../../catalog/types.ts";
import { GP_PER_POUND } from "./core.ts";
import { OWN_ENTRIES } from "./entries.ts";

export interface Listing {
  /** Encumbrance in gp: the low end, where the list gives a range. */
  readonly gp: number | string;
  /** The high end of a range. */
  readonly upTo?: number;
  /** True weight, where a source tells it apart from encumbrance. */
  readonly pounds?: number;
  /** In gold pieces. */
  readonly price?: number | string;
}

/** A number alone is the encumbrance in gp. */
type Listings = Readonly<Record<string, number | Listing>>;

/** Players Handbook weights; bows and crossbows are from the Dungeon Masters Guide's list. */
const WEAPONS: Listings = {
  arrow: 2,
  "awl-pike": 80,
  bardiche: 125,
  "bastard-sword": 100,
  battleaxe: 75,
  "bec-de-corbin": 100,
  "bill-guisarme": 150,
  "bo-stick": 15,
  broadsword: 75,
  club: 30,
  "composite-longbow": 80,
  "composite-shortbow": 50,
  dagger: 10,
  dart: 5,
  fauchard: 60,
  "fauchard-fork": 80,
  "footmans-flail": 150,
  "footmans-mace": 100,
  "footmans-pick": 60,
  glaive: 75,
  "glaive-guisarme": 100,
  greatsword: 250,
  guisarme: 80,
  "guisarme-voulge": 150,
  halberd: 175,
  handaxe: 50,
  "heavy-crossbow": 80,
  "heavy-lance": 150,
  "heavy-quarrel": 2,
  "horsemans-flail": 35,
  "horsemans-mace": 50,
  "horsemans-pick": 40,
  javelin: 20,
  "jo-stick": 40,
  "light-crossbow": 50,
  "light-lance": 50,
  "light-quarrel": 1,
  longbow: 100,
  longsword: 60,
  "lucern-hammer": 150,
  "medium-lance": 100,
  "military-fork": 75,
  morningstar: 125,
  partisan: 80,
  quarterstaff: 50,
  ranseur: 50,
  scimitar: 40,
  shortbow: 50,
  shortsword: 35,
  "sling-bullet": 2,
  "sling-stone": 1,
  spear: { gp: 40, upTo: 60 },
  spetum: 50,
  trident: 50,
  voulge: 125,
  warhammer: 50,
};

/** Armor, shields and warm clothing by weight alone: their bulk is in `armor.ts`. */
const WORN: Listings = {
  "banded-mail": { gp: 350, price: 90 },
  "bronze-plate-mail": 450,
  "chain-mail": { gp: 300, price: 75 },
  "elfin-chain-mail": 150,
  "field-plate": 550,
  "leather-armor": { gp: 150, price: 5 },
  "padded-armor": { gp: 100, price: 4 },
  "plate-armor": 650,
  "plate-mail": { gp: 450, price: 400 },
  "ring-mail": { gp: 250, price: 30 },
  "scale-mail": { gp: 400, price: 45 },
  "splint-armor": { gp: 400, price: 80 },
  "studded-leather-armor": { gp: 200, price: 15 },
  buckler: 30,
  "large-shield": { gp: 100, price: 15 },
  "medium-shield": 80,
  "small-shield": 50,
  "small-wooden-shield": 30,
  "heavy-moderate-clothing": 150,
  "cold-clothing": { gp: 250, price: "7/20" },
  "very-cold-clothing": { gp: 450, price: 15 },
};

/** One person's food for a week. */
export const STANDARD_RATIONS = { gp: 200, pounds: 14 } as const;
export const IRON_RATIONS = { gp: 75, pounds: 7 } as const;

/** Appendix O of the Dungeon Masters Guide, and the article's rations, water and spell books. */
const GEAR: Listings = {
  backpack: 20,
  belt: 3,
  "bone-scroll-case": 50,
  caltrops: 50,
  candle: 5,
  cloak: 50,
  "common-clothes": 30,
  cord: 2,
  "crystal-ball": 150,
  flagon: 60,
  flask: 7,
  gem: { gp: 1, upTo: 5 },
  "glass-bottle": 60,
  "grappling-hook": 100,
  "great-helm": 100,
  "hand-tool": 10,
  "hard-boots": 60,
  "heavy-horse-saddle": 500,
  helmet: 45,
  "hempen-rope": 75,
  "holy-water": 25,
  "hooded-lantern": 60,
  horn: 50,
  "iron-rations": IRON_RATIONS,
  "iron-spike": 10,
  "large-belt-pouch": 10,
  "large-iron-chest": { gp: 1000, upTo: 5000 },
  "large-jewelry": 50,
  "large-metal-bound-book": 200,
  "large-musical-instrument": 350,
  "large-sack": 20,
  "large-wooden-chest": { gp: 500, upTo: 1500 },
  "leather-scroll-case": 25,
  "light-horse-saddle": 250,
  oil: 20,
  pole: 100,
  potion: 25,
  purse: 1,
  quiver: 30,
  // The shared catalog's rations are one day's.
  rations: { gp: "75/7", pounds: 1 },
  robe: 50,
  rod: 60,
  "saddle-blanket": 20,
  saddlebags: 150,
  "small-belt-pouch": 5,
  "small-iron-chest": { gp: 200, upTo: 500 },
  "small-jewelry": { gp: 1, upTo: 5 },
  "small-sack": 5,
  "small-wooden-chest": { gp: 100, upTo: 250 },
  "soft-boots": 30,
  staff: 100,
  "standard-rations": STANDARD_RATIONS,
  "standard-spell-book": { gp: 450, pounds: 15 },
  "steel-mirror": 5,
  tapestry: { gp: 50, upTo: 1000 },
  tinderbox: 2,
  torch: 25,
  "traveling-spell-book": { gp: 60, pounds: 3 },
  "wand-in-a-bone-case": 60,
  "wand-in-a-box": 80,
  "wand-in-a-leather-case": 30,
  water: 50,
  waterskin: 50,
};

const COINS: Listings = {
  coin: 1,
  "copper-piece": { gp: 1, price: "1/200" },
  "silver-piece": { gp: 1, price: "1/20" },
  "electrum-piece": { gp: 1, price: "1/2" },
  "gold-piece": { gp: 1, price: 1 },
  "platinum-piece": { gp: 1, price: 5 },
};

const MAGIC_BAGS: Listings = {
  "bag-of-holding": 150,
  "bag-of-holding-2": 150,
  "bag-of-holding-3": 350,
  "bag-of-holding-4": 600,
};

/** The item list, by catalog id. */
export const LIST: ReadonlyMap<string, Listing> = new Map(
  Object.entries({ ...WEAPONS, ...WORN, ...GEAR, ...COINS, ...MAGIC_BAGS }).map(([id, gp]) => [
    id,
    typeof gp === "number" ? { gp } : gp,
  ]),
);

/** Each listed item that other catalog items count as. */
const STANDS_FOR: Readonly<Record<string, readonly string[]>> = {
  "awl-pike": ["pike"],
  "footmans-flail": ["flail", "heavy-flail"],
  "footmans-mace": ["mace", "heavy-mace"],
  "footmans-pick": ["war-pick", "heavy-pick"],
  handaxe: ["throwing-axe"],
  "horsemans-mace": ["light-mace"],
  "horsemans-pick": ["light-pick"],
  "light-quarrel": ["crossbow-bolt"],
  "medium-lance": ["lance"],
  quarterstaff: ["wooden-staff"],
  spear: ["shortspear", "longspear"],
  warhammer: ["light-hammer"],
  "large-shield": ["heavy-wooden-shield", "heavy-steel-shield", "tower-shield"],
  "small-shield": ["shield", "light-steel-shield"],
  "small-wooden-shield": ["light-wooden-shield"],
  "cold-clothing": ["cold-weather-outfit"],
  "common-clothes": [
    "artisans-outfit",
    "costume",
    "courtiers-outfit",
    "entertainers-outfit",
    "explorers-outfit",
    "fine-clothes",
    "moderate-clothing",
    "monks-outfit",
    "nobles-outfit",
    "peasants-outfit",
    "royal-outfit",
    "scholars-outfit",
    "travelers-clothes",
    "vestments",
  ],
  cord: ["string"],
  "glass-bottle": ["bottle-of-wine"],
  "hand-tool": ["hammer"],
  "hard-boots": ["boots"],
  "heavy-horse-saddle": ["military-saddle"],
  "hempen-rope": ["silk-rope"],
  "hooded-lantern": ["bullseye-lantern"],
  "iron-spike": ["piton"],
  "large-belt-pouch": ["pouch"],
  "large-sack": ["sack"],
  "leather-scroll-case": ["map-or-scroll-case"],
  "light-horse-saddle": ["riding-saddle"],
  oil: ["acid", "alchemists-fire"],
  potion: ["potion-of-healing"],
  quiver: ["crossbow-bolt-case"],
  "small-jewelry": ["ring", "signet-ring", "ring-of-free-action"],
  "small-wooden-chest": ["chest"],
  "standard-spell-book": ["spellbook"],
  tinderbox: ["flint-and-steel"],
  "wand-in-a-leather-case": ["wand"],
};

const LISTED_AS: ReadonlyMap<string, string> = new Map(
  Object.entries(STANDS_FOR).flatMap(([listed, others]) => others.map((other) => [other, listed] as const)),
);

/** The id that a catalog item has in the first edition's lists; empty for an item outside the catalog. */
export const listedId = (entry?: { readonly id: string }): string => LISTED_AS.get(entry?.id ?? "") ?? entry?.id ?? "";

const figures: Record<string, Figures> = {};
for (const [id, { gp, pounds = `${gp}/${GP_PER_POUND}`, price }] of LIST) {
  figures[id] = [pounds, price];
  // Fine clothes encumber as common ones do, but keep their own price.
  for (const other of STANDS_FOR[id] ?? []) figures[other] = [pounds];
}

export const FIRST_EDITION: Edition = {
  name: "AD&D first edition",
  figures,
  entries: OWN_ENTRIES,
  bareNames: {
    "belt pouch": "large-belt-pouch",
    boots: "hard-boots",
    camel: "dromedary",
    chain: "chain-mail",
    chest: "small-wooden-chest",
    elephant: "asiatic-elephant",
    flail: "footmans-flail",
    hammer: "warhammer",
    horse: "light-warhorse",
    jewellery: "small-jewelry",
    jewelry: "small-jewelry",
    lance: "medium-lance",
    "large metal mirror": "steel-mirror",
    "small silver mirror": "steel-mirror",
    mace: "footmans-mace",
    plate: "plate-mail",
    pouch: "large-belt-pouch",
    sack: "large-sack",
    saddle: "light-horse-saddle",
    "scroll case": "leather-scroll-case",
    scale: "scale-mail",
    shield: "small-shield",
    sword: "longsword",
  },
};
