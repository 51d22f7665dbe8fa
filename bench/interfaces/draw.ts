// The random parts of inputs.
import { findTour, type Tour } from "../../dist/core/index.js";
import { createRandom, randomBelow } from "../../dist/core/knight/random.js";
import type { Reply } from "./feature.js";

export type Size = "small" | "large";
export type Pair = [x: number, y: number];

export interface Board {
  readonly width: number;
  readonly height: number;
  readonly blocked: Pair[];
}

/** The account in which a feature's inputs are stored. */
export interface Account {
  get(query: string, variables: object): Promise<Reply>;
  /** Oldest first. */
  readonly shelved: Tour[];
}

export const IMPORT_TOUR = `mutation ($text: String!) {
  importTour(input: {text: $text}) { id start { x y } formula }
}`;

export class Draw {
  readonly #random: () => number;
  readonly #size: Size;
  readonly #account: Account;

  constructor(seed: number, size: Size, account: Account) {
    this.#random = createRandom(seed);
    this.#size = size;
    this.#account = account;
  }

  pick<Value>(small: Value, large: Value): Value {
    return this.#size === "small" ? small : large;
  }

  seed(): number {
    return 1 + randomBelow(2 ** 30, this.#random);
  }

  /** It has equally many holes of each colour. */
  board(width: number, holes = 0, height = width): Board {
    const blocked = new Map<string, Pair>();
    while (blocked.size < holes) {
      const [x, y] = this.square({ width, height, blocked: [] });
      if ((x + y) % 2 === blocked.size % 2) blocked.set(`${x},${y}`, [x, y]);
    }
    return { width, height, blocked: [...blocked.values()] };
  }

  square({ width, height, blocked }: Board): Pair {
    for (;;) {
      const [x, y] = [width, height].map((side) => 1 + randomBelow(side, this.#random));
      if (!blocked.some((hole) => hole[0] === x && hole[1] === y)) return [x, y];
    }
  }

  /** They all differ. */
  squares(board: Board, count: number): Pair[] {
    const taken = [...board.blocked];
    for (let i = 0; i < count; i++) taken.push(this.square({ ...board, blocked: taken }));
    return taken.slice(board.blocked.length);
  }

  tour(width: number, seed = this.seed()): Tour {
    const result = findTour({ board: { width }, seed });
    if (result.outcome !== "FOUND") throw new Error(result.reason);
    return result.tour;
  }

  /** Gives the tour's id. */
  async store(tour: Tour): Promise<string> {
    return (await this.#account.get(IMPORT_TOUR, { text: tour.json() })).id;
  }

  /** Fills the account up to its size, and gives its tours, newest first. */
  async shelf(): Promise<Tour[]> {
    const { shelved } = this.#account;
    while (shelved.length < this.pick(12, 500)) {
      const tour = this.tour(12);
      if (shelved.some(({ formula }) => formula === tour.formula)) continue;
      await this.store(tour);
      shelved.push(tour);
    }
    return shelved.toReversed();
  }
}
