/**
 * Along a narrow board the same turns come again and again, and meet the same few states. Only the
 * numbers differ. So each such turn is *traced* once, to learn which state adds to which, and is
 * from then on replayed as a list of additions.
 */
import type { Monitor } from "../../monitor.js";
import { LONG_GRAPH } from "../graph/graph.js";
import type { Step } from "../sweep/steps.js";
import { LIMB_BITS } from "./arena.js";
import type { Entry } from "./loose-layer.js";

/** Takes a turn without adding up: each way to a state is listed, with the number that it came from. */
export type Tracer = (layer: readonly Entry[], step: Step) => Entry[];

/** The states of a layer, and the turns that have been traced from them, by their steps as text. */
interface Shape {
  readonly states: readonly Entry["state"][];
  readonly turns: Map<string, Turn>;
}

/** For each addition, the place of a state before the turn, and that of one in `shape`. */
interface Turn {
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly shape: Shape;
}

/** Tracing is slow and may be in vain, so no more states than this are traced for each vertex. */
const TRACED_PER_VERTEX = 8;
/** The most that a traced state takes on the heap, with its share of the steps. */
const BYTES_PER_TRACED = 2048;
/** An addition costs as much as this many limbs do, and so many limbs are a unit of `Monitor`. */
const LIMBS_PER_ADDITION = 32;
const LIMBS_PER_WORK = 200;

export class Replay {
  /** Roughly how many limbs a number has. */
  limbs = 1;
  private limit = 1n << BigInt(LIMB_BITS);
  private readonly shapes = new Map<string, Shape>();
  private shape: Shape;
  private numbers: bigint[];
  private statesToTrace: number;

  constructor(
    first: Entry,
    vertices: number,
    private readonly bytes: number,
    private readonly trace: Tracer,
  ) {
    this.shape = { states: [first.state], turns: new Map() };
    this.numbers = [first.number];
    this.statesToTrace =
      vertices < LONG_GRAPH ? 0 : Math.min(TRACED_PER_VERTEX * vertices, bytes / BYTES_PER_TRACED);
  }

  get states(): number {
    return this.numbers.length;
  }

  layer(): Entry[] {
    return this.shape.states.map((state, place) => ({ state, number: this.numbers[place] }));
  }

  /** False if the turn is left to the sweep, as it is new or the numbers have outgrown the memory. */
  take(step: Step, monitor: Monitor): boolean {
    if (16 * this.limbs * this.states > this.bytes) return false;
    const text = JSON.stringify(step);
    const { turns } = this.shape;
    if (!turns.has(text) && this.states <= this.statesToTrace) turns.set(text, this.learn(step));
    const turn = turns.get(text);
    if (!turn) return false;
    monitor.charge((turn.from.length * (LIMBS_PER_ADDITION + this.limbs)) / LIMBS_PER_WORK);
    this.numbers = addUp(turn, this.numbers);
    this.shape = turn.shape;
    for (; this.numbers[0] >= this.limit; this.limbs++) this.limit <<= BigInt(LIMB_BITS);
    return true;
  }

  private learn(step: Step): Turn {
    this.statesToTrace -= this.states;
    const places = this.shape.states.map((state, place) => ({ state, number: BigInt(place) }));
    const ways = this.trace(places, step);
    const names = ways.map(({ state }) => state.join());
    const sorted = [...new Set(names)].sort();
    const placeOf = new Map(sorted.map((name, place) => [name, place]));
    const to = new Int32Array(names.map((name) => placeOf.get(name) as number));
    const states = new Array<Entry["state"]>(sorted.length);
    for (let way = 0; way < ways.length; way++) states[to[way]] = ways[way].state;
    const name = sorted.join(";");
    const shape = this.shapes.get(name) ?? { states, turns: new Map() };
    this.shapes.set(name, shape);
    return { from: new Int32Array(ways.map(({ number }) => Number(number))), to, shape };
  }
}

function addUp({ from, to, shape }: Turn, numbers: readonly bigint[]): bigint[] {
  const sums = new Array<bigint>(shape.states.length);
  for (let way = 0; way < from.length; way++) {
    const sum = sums[to[way]];
    sums[to[way]] = sum === undefined ? numbers[from[way]] : sum + numbers[from[way]];
  }
  return sums;
}
