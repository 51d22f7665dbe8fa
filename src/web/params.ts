// What the address bar holds. Everything else on the page is loaded from it, which is what makes
// sharing, reloading and the back button work. It is the fragment, so its length troubles no server.

import {
  type Clue,
  KNIGHT,
  MAX_SIDE,
  OPTIONS,
  type Piece,
  SIDES,
  type Square,
  SYMMETRIES,
  squareName,
} from "../core/boards.js";
import {
  type AddressOptions,
  clues,
  flag,
  OPTION_DEFAULTS,
  OPTION_READERS,
  oneOf,
  squares,
  whole,
} from "./address-options.js";
import { pieceOfText, squareOfText } from "./names.js";

/** Every view, and the view that its tab opens. What each shows is in views/views.ts. */
export const TAB_OF = {
  home: "home",
  tour: "home",
  distance: "distance",
  play: "play",
  puzzle: "puzzle",
  learn: "learn",
  gallery: "gallery",
  collections: "gallery",
  collection: "gallery",
  import: "gallery",
} as const;
export type View = keyof typeof TAB_OF;

export const ORDERS = [
  "NEWEST",
  "OLDEST",
  "LONGEST",
  "SHORTEST",
  "FEWEST_CROSSINGS",
  "FEWEST_TURNS",
] as const;

/** What can be asked once a count is exact. Each is a job of its own, so none disturbs another. */
export const QUESTIONS = ["distinct", "byStart"] as const;
export type Question = (typeof QUESTIONS)[number];
/** The parts of an address that name a job. */
export const JOB_SLOTS = ["job", ...QUESTIONS] as const;
export type JobSlot = (typeof JOB_SLOTS)[number];

/** The longest side in the views that handle every square. */
export const SMALL_SIDE = 100;
/** The most squares in a table of starts that fits one reply, and on a board whose tours are listed. */
export const MAX_EXPLORED_SQUARES = 2500;
/** A tour is reached by listing all those before it. */
export const MAX_NTH = 100_000;
/** The largest number that GraphQL's `Int` holds. */
export const MAX_INT = 2 ** 31 - 1;
const LONGEST_VALUE = 100_000;

const TEXTBOOK_METHODS = OPTIONS.method.choices;
const side = whole(1, MAX_SIDE);
const piece = (text: string): Piece | undefined => pieceOfText(text).piece;

const READERS = {
  width: side,
  height: side,
  piece,
  blocked: squares,
  ...OPTION_READERS,
  /** A job's time limit. Without one, the server's default holds. */
  seconds: whole(1, MAX_INT),
  /** Whether the tour has to be magic. `magic` is the gallery's filter. */
  magicSums: flag,
  /** The job that was submitted for this request. */
  job: String,
  /** Whether that job counts tours rather than finds one. */
  count: flag,
  /** The jobs for further questions about that count. */
  distinct: String,
  byStart: String,
  /** A stored tour. It joins the address of the job that finds it, which it outlives. */
  tour: String,
  /** Which of all the request's tours is on show, from 1. */
  nth: whole(1, MAX_NTH),
  /** The Distance view's targets after the first, which is `end`. */
  also: squares,
  /** Whether they are taken as they were chosen, and whether the route then returns to its start. */
  inOrder: flag,
  roundTrip: flag,
  fen: String,
  avoid: oneOf(...SIDES),
  /** A game's squares. In the Tour view, every tour that is found, counted or listed begins with them. */
  played: squares,
  /** Whether a game shows which moves are safe. */
  safe: flag,
  /** A puzzle's numbers. */
  given: clues,
  /** The date whose puzzle it is. */
  day: (text: string) => (/^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) ? text : undefined),
  /** The entry that it is, in the collection `name`. */
  level: String,
  /** A lesson's search, which begins at `start`, and a second one to run beside it. */
  method: oneOf(...TEXTBOOK_METHODS),
  moves: String,
  method2: oneOf(...TEXTBOOK_METHODS),
  moves2: String,
  start2: squareOfText,
  /** What the two numbers of each of those moves mean. */
  axes: oneOf("down-right", "right-down"),
  /** The advances after which they stop. */
  limit: whole(1, MAX_INT),
  /** How many events of the lesson have happened. */
  at: whole(1, Number.MAX_SAFE_INTEGER),
  heat: flag,
  order: oneOf(...ORDERS),
  kind: oneOf("closed", "open"),
  holes: oneOf("with", "without"),
  onlyWidth: side,
  onlyHeight: side,
  onlyPiece: piece,
  onlySymmetry: oneOf(...SYMMETRIES),
  magic: oneOf("yes", "no"),
  /** The tour whose shape the gallery's tours have. */
  shape: String,
  /** Whose published collections are on show. */
  account: String,
  /** A collection's name. */
  name: String,
  search: String,
  after: String,
  before: String,
  /** A written tour to check. */
  text: String,
  /** Which of its tours, from 1. */
  index: whole(1, MAX_INT),
  /** Whether it has to cover the board above. Otherwise its board is the one that it shows. */
  onBoard: flag,
  /** How it numbers its squares. */
  base: whole(0, 1),
  rowFirst: flag,
  fromTop: flag,
};

type Values = {
  readonly [Name in keyof typeof READERS]: NonNullable<ReturnType<(typeof READERS)[Name]>>;
};

const DEFAULTS = {
  width: 8,
  height: 8,
  piece: KNIGHT,
  blocked: [],
  magicSums: false,
  count: false,
  also: [],
  inOrder: false,
  roundTrip: false,
  played: [],
  safe: false,
  given: [],
  heat: false,
  order: "NEWEST",
  onBoard: false,
} satisfies Partial<Values>;

export type Params = Partial<Values> &
  Pick<Values, keyof typeof DEFAULTS> &
  AddressOptions & { readonly view: View };

export const BLANK_PARAMS: Params = { view: "home", ...DEFAULTS, ...OPTION_DEFAULTS };

/** The parts of an address that answer its request, emptied. */
export const NO_ANSWER = {
  job: undefined,
  count: false,
  distinct: undefined,
  byStart: undefined,
  tour: undefined,
  nth: undefined,
  at: undefined,
} as const satisfies Partial<Params>;

function partsOf(hash: string): [path: string, given: URLSearchParams] {
  const [path, query] = hash.replace(/^#\/?/, "").split("?");
  return [path, new URLSearchParams(query)];
}

/** Other bad values give way to their defaults in silence, but a piece's answers could pass for another's. */
export function pieceFaultOf(hash: string): string | undefined {
  const [, given] = partsOf(hash);
  const text = given.get("piece") ?? given.get("onlyPiece");
  return text ? pieceOfText(text).fault : undefined;
}

export function hasUnreadClues(hash: string): boolean {
  const text = partsOf(hash)[1].get("given");
  return Boolean(text) && clues(text as string)?.length === 0;
}

export function paramsOfHash(hash: string): Params {
  const [path, given] = partsOf(hash);
  const values = Object.entries(READERS)
    .map(([name, read]) => [name, given.has(name) ? read(given.get(name) as string) : undefined])
    .filter(([, value]) => value !== undefined);
  const view = Object.hasOwn(TAB_OF, path) ? path : "home";
  return { ...BLANK_PARAMS, ...Object.fromEntries(values), view };
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join("-");
  if (typeof value !== "object") return String(value ?? "");
  const thing = value as Square | Piece | Clue;
  if ("step" in thing) return `${textOf(thing.square)}.${thing.step}`;
  return "leaps" in thing ? (thing.name ?? thing.id) : (squareName(thing) ?? "");
}

export function hashOfParams(params: Params): string {
  const query = new URLSearchParams();
  for (const name of Object.keys(READERS) as (keyof Params)[]) {
    const text = textOf(params[name]);
    if (text !== textOf(BLANK_PARAMS[name]) && text.length <= LONGEST_VALUE) query.set(name, text);
  }
  return `#/${params.view === "home" ? "" : params.view}${query.size > 0 ? `?${query}` : ""}`;
}

/** Lessons run in the browser. So do puzzles, unless they have still to be fetched. */
export function needsServer({ view, given, level, tour }: Params): boolean {
  if (view === "learn") return false;
  return view !== "puzzle" || (given.length === 0 && Boolean(level ?? tour));
}

export function checkSmall({ width, height }: Params): void {
  if (Math.max(width, height) > SMALL_SIDE)
    throw new Error(`This view takes sides of up to ${SMALL_SIDE}.`);
}
