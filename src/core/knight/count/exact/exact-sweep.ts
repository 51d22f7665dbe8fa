/**
 * The exact sweep. It keeps states in groups, one for each pattern, because the ways on and the
 * look-ahead depend on the pattern alone: they are worked out once for a group, and each of its
 * states then costs a look-up and an addition.
 */

import type { Monitor } from "../../monitor.js";
import { Stop } from "../../stop.js";
import type { SweepPosition } from "../forecast.js";
import type { Graph } from "../graph/graph.js";
import { BYTES_PER_MB } from "../memory-budget.js";
import { type Step, Steps } from "../sweep/steps.js";
import { CHUNK, CONTROL, FIRST_FREE, GROUP, MAX_ARENA_BYTES, MAX_SHARDS, SHARDS } from "./arena.js";
import { Crew, type Helpers } from "./crew.js";
import { type Entry, packLayer, unpackLayer } from "./loose-layer.js";
import type { Phase } from "./phase.js";
import { Replay } from "./replay.js";

/** A count moves through arenas of these sizes before it takes the largest, which helpers can share. */
const SMALL_ARENAS = [1 / 8, 8].map((megabytes) => megabytes * BYTES_PER_MB);
/** A thread's own arrays are a share of the memory, within these bounds. */
const SCRATCH = { share: 1 / 16, least: 2 ** 16, most: 48 * BYTES_PER_MB };
/** Helpers are slow until their code is compiled, so they start only for this many states. */
const STATES_FOR_HELPERS = 2 ** 24;
/** What a helper takes besides its arrays. */
const THREAD_BYTES = 16 * BYTES_PER_MB;
/** The most of the memory that helpers take. The default cap then still fits closed 8×8's 1,100 MB. */
const HELPERS_SHARE = 3 / 16;
/** A shard has about this many groups, or groups of this many words, so that it fits the cache. */
const GROUPS_PER_SHARD = 2048;
const WORDS_PER_SHARD = 2 ** 18;

/** The states after some turns. They lie at the top of the arena or at its bottom. */
interface Layer {
  readonly from: number;
  readonly to: number;
  readonly groups: number;
  readonly states: number;
}

/** Counts one graph after another in the same memory. It has to be closed. */
export class ExactSweep {
  private layer: Layer = { from: 0, to: 0, groups: 0, states: 0 };
  /** How many turns of the present graph are done. */
  private turn = 0;
  private patternWords = 0;
  /** Over all graphs so far. */
  private statesDone = 0;
  /** While there is one, it has the layer. */
  private replay?: Replay;
  /** The size of the largest arena. */
  readonly bytes: number;
  private readonly scratchBytes: number;
  private crew: Crew;
  private readonly arenaSizes: number[];
  private readonly helpers?: Helpers;

  constructor(
    bytes: number,
    private readonly monitor: Monitor,
    helpers?: Helpers,
  ) {
    const scratch = Math.min(SCRATCH.most, SCRATCH.share * bytes);
    this.scratchBytes = Math.max(SCRATCH.least, scratch);
    const affordable = Math.floor((HELPERS_SHARE * bytes) / (scratch + THREAD_BYTES));
    const count = Math.min(helpers?.count ?? 0, affordable);
    if (helpers && count > 0) this.helpers = { count, start: (memory) => helpers.start(memory) };
    const largest = Math.min(MAX_ARENA_BYTES, bytes - scratch - count * (scratch + THREAD_BYTES));
    this.arenaSizes = [...SMALL_ARENAS.filter((size) => 4 * size <= largest), largest];
    this.bytes = largest;
    if (largest < 8 * FIRST_FREE) throw new Stop("out of memory");
    this.crew = this.nextCrew();
  }

  count(graph: Graph): bigint {
    const steps = new Steps(graph);
    this.patternWords = Math.ceil(steps.slots / 16);
    // The empty pattern, which is reached in one way.
    const first = { state: new Array<number>(this.patternWords + 1).fill(0), number: 1n };
    this.replay = new Replay(first, graph.size, this.scratchBytes, (layer, step) => {
      this.load(layer);
      while (!this.take(step, true)) this.moveToLargerArena();
      return this.unload();
    });
    for (let turn = 0; turn < graph.size && (this.replay ?? this.layer).states > 0; turn++) {
      this.turn = turn;
      const step = steps.next(this.monitor);
      if (this.replay?.take(step, this.monitor)) continue;
      if (this.replay) this.load(this.replay.layer());
      this.replay = undefined;
      this.statesDone += this.layer.states;
      const ahead = this.layer.states * (graph.size - turn);
      if (Math.max(this.statesDone, ahead) > STATES_FOR_HELPERS) this.hire();
      while (!this.take(step, false)) this.moveToLargerArena();
    }
    // At most one state is left, that of the closed loops.
    return (this.replay?.layer() ?? this.unload())[0]?.number ?? 0n;
  }

  position(): SweepPosition {
    const { crew, layer, replay } = this;
    if (replay) return { turns: this.turn, states: replay.states, limbs: replay.limbs };
    const limbs = layer.states === 0 ? 1 : crew.words[layer.from + CHUNK.content + GROUP.limbs];
    return { turns: this.turn + crew.shareOfStep(), states: layer.states, limbs };
  }

  close(): void {
    this.crew.dismiss();
  }

  private hire(): void {
    while (this.helpers && this.arenaSizes.length > 0) this.moveToLargerArena();
    this.crew.hire();
  }

  private load(layer: readonly Entry[]): void {
    const chunk = packLayer(layer);
    const to = FIRST_FREE + chunk.length;
    while (to > this.crew.words.length) this.crew = this.nextCrew();
    this.crew.words.set(chunk, FIRST_FREE);
    this.layer = { from: FIRST_FREE, to, groups: layer.length, states: layer.length };
  }

  private unload(): Entry[] {
    const { layer, patternWords } = this;
    return unpackLayer(this.crew.words.subarray(layer.from, layer.to), patternWords);
  }

  /** False if the arena is too small. The layer is then as it was. */
  private take(step: Step, isTraced: boolean): boolean {
    const { crew, monitor, patternWords } = this;
    const { words } = crew;
    const { from, to, groups } = this.layer;
    const wanted = groups / GROUPS_PER_SHARD + (to - from) / WORDS_PER_SHARD;
    const shardBits = Math.max(0, Math.floor(Math.log2(Math.min(MAX_SHARDS, wanted))));
    const shards = 2 ** shardBits;
    const isLow = from === FIRST_FREE;
    const farEnd = isLow ? words.length : FIRST_FREE;

    words.fill(0, SHARDS, SHARDS + shards);
    words[CONTROL.edge] = isLow ? to : from;
    const scatter: Phase = {
      kind: "scatter",
      step,
      isTraced,
      patternWords,
      shardBits,
      first: from,
      end: to,
      isUpwards: isLow,
      limit: farEnd,
    };
    if (!crew.run(scatter, monitor)) return false;

    const limit = words[CONTROL.edge];
    words[CONTROL.edge] = farEnd;
    words[CONTROL.groups] = 0;
    words[CONTROL.states] = 0;
    const gather: Phase = {
      ...scatter,
      kind: "gather",
      first: 0,
      end: shards,
      isUpwards: !isLow,
      limit,
    };
    if (!crew.run(gather, monitor)) return false;
    const edge = words[CONTROL.edge];
    this.layer = {
      from: Math.min(edge, farEnd),
      to: Math.max(edge, farEnd),
      groups: words[CONTROL.groups],
      states: words[CONTROL.states],
    };
    return true;
  }

  private moveToLargerArena(): void {
    const { from, to } = this.layer;
    const content = this.crew.words.subarray(from, to);
    this.crew = this.nextCrew();
    this.crew.words.set(content, FIRST_FREE);
    this.layer = { ...this.layer, from: FIRST_FREE, to: FIRST_FREE + content.length };
  }

  /** The system gives the arena real memory only as it is written to. */
  private nextCrew(): Crew {
    const size = this.arenaSizes.shift();
    if (size === undefined) throw new Stop("out of memory");
    const helpers = this.arenaSizes.length === 0 ? this.helpers : undefined;
    const Memory = helpers ? SharedArrayBuffer : ArrayBuffer;
    for (let length = Math.floor(size / 4); ; length >>= 1) {
      let memory: ArrayBufferLike;
      try {
        memory = new Memory(4 * length);
      } catch (cause) {
        // The machine has less memory than the cap, and the count may well need less too.
        if (length > 2 * SMALL_ARENAS[1]) continue;
        throw new Stop("out of memory", { cause });
      }
      const words = new Int32Array(memory);
      words[CONTROL.scratchBytes] = Math.min(this.scratchBytes, 2 * size);
      return new Crew(words, helpers);
    }
  }
}
