// The first phase of a step. It reads only the patterns of a layer, and for each way on from one it
// posts an arrow to the shard of the new pattern. The states themselves are left where they are.
import { NO_SLOT, PARITY, Transitions, UNTOUCHED } from "../sweep/transitions.js";
import * as arena from "./arena.js";
import * as pairing from "./pairings.js";
import type { Phase } from "./phase.js";

// The engine builds a constant into the code, but looks an import up at each use.
const { ARROW, addEdges, CHUNK, edgesIn, GROUP, hashOf, MAX_SHARDS, MIRRORED, SHARDS, takeChunk } =
  arena;
const { ADD, CODE_WORDS, changeOf, JOIN, MOVE } = pairing;

/** A chunk of arrows has the address of its shard's previous chunk, and then the arrows. */
export const FIRST_ARROW = CHUNK.content + 1;
const CHUNK_WORDS = 1024;
const MAX_PATTERN_WORDS = 16;
const WORK_PER_GROUP = 3;

export class Scatterer {
  private readonly transitions = new Transitions();
  /** For each slot, how many ends come before it in the line. */
  private readonly endsBefore = new Uint8Array(256);
  private readonly line = new Uint8Array(256);
  private lineLength = 0;
  private readonly placeInLine = new Uint8Array(256);
  private readonly pattern = new Int32Array(MAX_PATTERN_WORDS);
  /** The group's pattern without the vertex whose turn it is, and the mirror image of that. */
  private readonly rest = new Int32Array(MAX_PATTERN_WORDS);
  private readonly restImage = new Int32Array(MAX_PATTERN_WORDS);
  /** What the edges of `rest` weigh in the step's reflection. */
  private restWeight = 0;
  /** For each shard, the chunk that this thread is filling, or 0. */
  private readonly openChunks = new Int32Array(MAX_SHARDS);

  constructor(private readonly words: Int32Array) {}

  begin({ step, shardBits }: Phase): void {
    this.openChunks.fill(0, 0, 1 << shardBits);
    this.line.set(step.line);
    this.lineLength = step.line.length;
    for (const [place, slot] of step.line.entries()) this.placeInLine[slot] = place;
  }

  run(phase: Phase, chunk: number): number {
    const { words, transitions } = this;
    const { step, patternWords } = phase;
    const last = chunk + words[chunk + CHUNK.used];
    let work = 0;
    for (let group = chunk + CHUNK.content; group < last; work += WORK_PER_GROUP) {
      const ends = this.unpack(phase, group + GROUP.pattern);
      const ways = transitions.list(step);
      for (let way = 0; way < ways; way++) this.follow(phase, group, ends, way);
      const recordWords = CODE_WORDS[ends] + words[group + GROUP.limbs];
      group += GROUP.pattern + patternWords + words[group + GROUP.states] * recordWords;
    }
    return work;
  }

  /** Returns the number of ends. */
  private unpack({ step, patternWords }: Phase, pattern: number): number {
    const { words, endsBefore, rest, restImage, line, lineLength } = this;
    const { codes } = this.transitions;
    const { slot, reflection } = step;
    let ends = 0;
    codes[PARITY] = words[pattern] & 1;
    for (let place = 0; place < lineLength; place++) {
      const code = edgesIn(words, pattern, line[place]);
      codes[line[place]] = code;
      endsBefore[line[place]] = ends;
      ends += code & 1;
    }
    for (let word = 0; word < patternWords; word++) rest[word] = words[pattern + word];
    addEdges(rest, slot, -codes[slot]);
    if (reflection) {
      let weight = 0;
      for (let word = 0; word < patternWords; word++) restImage[word] = 0;
      for (let place = 0; place < lineLength; place++) {
        const other = line[place];
        if (other !== slot) addEdges(restImage, reflection.images[other], codes[other]);
        weight += reflection.weights[other] * codes[other];
      }
      this.restWeight = weight;
    }
    return ends;
  }

  private follow(phase: Phase, group: number, ends: number, way: number): void {
    const { pattern, transitions } = this;
    const { step, patternWords } = phase;
    const { slot, reflection } = step;
    const from = transitions.from[way];
    const to = transitions.to[way];
    let change = changeOf(MOVE, ends, 0, 0);
    let weight = this.restWeight;
    if (to !== NO_SLOT) {
      // A closed loop keeps the code 0, which is that of a single strand too.
      change =
        transitions.closes[way] === 1 ? changeOf(MOVE, 0, 0, 0) : this.changeOf(ends, from, to);
      if (reflection) weight += reflection.weights[from] + reflection.weights[to];
    }
    // A state and its mirror image can be finished in equally many ways, so one stands for both.
    const images = reflection && weight < 0 ? reflection.images : null;
    const rest = images ? this.restImage : this.rest;
    pattern[0] = rest[0] ^ transitions.flips[way];
    for (let word = 1; word < patternWords; word++) pattern[word] = rest[word];
    if (to !== NO_SLOT) {
      addEdges(pattern, images ? images[from] : from, +(from !== slot));
      addEdges(pattern, images ? images[to] : to, 1);
    }
    this.post(phase, group, images ? change | MIRRORED : change);
  }

  private changeOf(ends: number, from: number, to: number): number {
    const { endsBefore, placeInLine } = this;
    const { codes } = this.transitions;
    const isInOrder = placeInLine[from] < placeInLine[to];
    const left = isInOrder ? from : to;
    const right = isInOrder ? to : from;
    const first = endsBefore[left];
    const second = endsBefore[right];
    if (codes[left] === UNTOUCHED) {
      return codes[right] === UNTOUCHED
        ? changeOf(ADD, ends, first, second + 1)
        : changeOf(MOVE, ends, second, first);
    }
    return codes[right] === UNTOUCHED
      ? changeOf(MOVE, ends, first, second - 1)
      : changeOf(JOIN, ends, first, second);
  }

  private post(phase: Phase, group: number, change: number): void {
    const { words, openChunks, pattern } = this;
    const { patternWords, shardBits } = phase;
    const hash = hashOf(pattern, 0, patternWords);
    // In two shifts, as one of 32 would leave the hash as it is.
    const shard = (hash >>> 1) >>> (31 - shardBits);
    const arrowWords = ARROW.pattern + patternWords;
    let chunk = openChunks[shard];
    if (chunk === 0 || words[chunk + CHUNK.used] + arrowWords > CHUNK_WORDS) {
      chunk = takeChunk(words, phase, CHUNK_WORDS);
      openChunks[shard] = chunk;
      words[chunk + CHUNK.used] = FIRST_ARROW;
      words[chunk + CHUNK.content] = Atomics.exchange(words, SHARDS + shard, chunk);
    }
    const arrow = chunk + words[chunk + CHUNK.used];
    words[chunk + CHUNK.used] += arrowWords;
    words[arrow + ARROW.next] = hash;
    words[arrow + ARROW.group] = group;
    words[arrow + ARROW.change] = change;
    for (let word = 0; word < patternWords; word++) {
      words[arrow + ARROW.pattern + word] = pattern[word];
    }
  }
}
