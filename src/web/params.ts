// What the address bar holds. Everything else on the page is loaded from it, which is what makes
// sharing, reloading and the back button work. It is the fragment, so its length troubles no server.

import type { Side, Symmetry } from "../core/boards.js";
import { MAX_SIDE, SIDES, type Square, SYMMETRIES, squareName } from "../core/boards.js";
import {
  type AddressOptions,
  OPTION_DEFAULTS,
  OPTION_READERS,
  oneOf,
  type Reader,
  squares,
  whole,
} from "./address-options.js";

const VIEWS = [
  "home",
  "tour",
  "distance",
  "play",
  "gallery",
  "collections",
  "collection",
  "import",
] as const;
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

export interface Params extends AddressOptions {
  readonly view: (typeof VIEWS)[number];
  readonly width: number;
  readonly height: number;
  readonly blocked: readonly Square[];
  /** A job's time limit. Without one, the server's default holds. */
  readonly seconds?: number;
  /** The job that was submitted for this request. */
  readonly job?: string;
  /** Whether that job counts tours rather than finds one. */
  readonly count?: true;
  /** The jobs for further questions about that count. */
  readonly distinct?: string;
  readonly byStart?: string;
  /** A stored tour. It joins the address of the job that finds it, which it outlives. */
  readonly tour?: string;
  /** Which of all the request's tours is on show, from 1. */
  readonly nth?: number;
  readonly fen?: string;
  readonly avoid?: Side;
  /** A game's squares. In the Tour view, every tour that is found, counted or listed begins with them. */
  readonly played: readonly Square[];
  /** Whether a game shows which moves are safe. */
  readonly safe?: true;
  readonly order: (typeof ORDERS)[number];
  readonly kind?: "closed" | "open";
  readonly holes?: "with" | "without";
  readonly onlyWidth?: number;
  readonly onlyHeight?: number;
  readonly onlySymmetry?: Symmetry;
  readonly magic?: "yes" | "no";
  /** The tour whose shape the gallery's tours have. */
  readonly shape?: string;
  /** Whose published collections are on show. */
  readonly account?: string;
  /** A collection's name. */
  readonly name?: string;
  readonly search?: string;
  readonly after?: string;
  readonly before?: string;
  /** A written tour to check. */
  readonly text?: string;
  /** Which of its tours, from 1. */
  readonly index?: number;
  /** Whether it has to cover the board above. Otherwise its board is the one that it shows. */
  readonly onBoard?: true;
  /** How it numbers its squares. */
  readonly base?: number;
  readonly rowFirst?: boolean;
  readonly fromTop?: boolean;
}

export const BLANK_PARAMS: Params = {
  view: "home",
  width: 8,
  height: 8,
  blocked: [],
  ...OPTION_DEFAULTS,
  played: [],
  order: "NEWEST",
};

/** The parts of an address that answer its request, emptied. */
export const NO_ANSWER = {
  job: undefined,
  count: undefined,
  distinct: undefined,
  byStart: undefined,
  tour: undefined,
  nth: undefined,
} as const satisfies Partial<Params>;

/** The longest side in the views that handle every square. */
export const SMALL_SIDE = 100;
/** The most squares in a table of starts that fits one reply, and on a board whose tours are listed. */
export const MAX_EXPLORED_SQUARES = 2500;
/** A tour is reached by listing all those before it. */
export const MAX_NTH = 100_000;
const LONGEST_VALUE = 100_000;

const side = whole(1, MAX_SIDE);

const READERS: { readonly [Name in Exclude<keyof Params, "view">]-?: Reader<Params[Name]> } = {
  width: side,
  height: side,
  blocked: squares,
  ...OPTION_READERS,
  seconds: whole(1, 2 ** 31 - 1),
  job: String,
  count: (text) => text === "true" || undefined,
  distinct: String,
  byStart: String,
  tour: String,
  nth: whole(1, MAX_NTH),
  fen: String,
  avoid: oneOf(...SIDES),
  played: squares,
  safe: (text) => text === "true" || undefined,
  order: oneOf(...ORDERS),
  kind: oneOf("closed", "open"),
  holes: oneOf("with", "without"),
  onlyWidth: side,
  onlyHeight: side,
  onlySymmetry: oneOf(...SYMMETRIES),
  magic: oneOf("yes", "no"),
  shape: String,
  account: String,
  name: String,
  search: String,
  after: String,
  before: String,
  text: String,
  index: whole(1, 2 ** 31 - 1),
  onBoard: (text) => text === "true" || undefined,
  base: whole(0, 1),
  rowFirst: (text) => text === "true",
  fromTop: (text) => text === "true",
};

export function paramsOfHash(hash: string): Params {
  const [path, query] = hash.replace(/^#\/?/, "").split("?");
  const given = new URLSearchParams(query);
  const values = Object.entries(READERS)
    .map(([name, read]) => [name, given.has(name) ? read(given.get(name) as string) : undefined])
    .filter(([, value]) => value !== undefined);
  return { ...BLANK_PARAMS, ...Object.fromEntries(values), view: oneOf(...VIEWS)(path) ?? "home" };
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join("-");
  return typeof value === "object" ? (squareName(value as Square) ?? "") : String(value ?? "");
}

export function hashOfParams(params: Params): string {
  const query = new URLSearchParams();
  for (const name of Object.keys(READERS) as (keyof Params)[]) {
    const text = textOf(params[name]);
    if (text !== textOf(BLANK_PARAMS[name]) && text.length <= LONGEST_VALUE) query.set(name, text);
  }
  return `#/${params.view === "home" ? "" : params.view}${query.size > 0 ? `?${query}` : ""}`;
}

/** A list covers every tour, and must not seem to answer a request for symmetric ones. */
export function checkAnySymmetry({ symmetry }: Params): void {
  if (symmetry) throw new Error("Tours cannot be listed by their symmetry: set Symmetry to Any.");
}

export function checkSmall({ width, height }: Params): void {
  if (Math.max(width, height) > SMALL_SIDE)
    throw new Error(`This view takes sides of up to ${SMALL_SIDE}.`);
}
