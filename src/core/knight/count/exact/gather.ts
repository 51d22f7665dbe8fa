// The second phase of a step. A shard's arrows are sorted by the pattern that they lead to. Each
// new group is then added up in one go, in memory that stays in the processor's cache.
import * as arena from "./arena.js";
import { GroupBuilder } from "./group-builder.js";
import * as pairing from "./pairings.js";
import type { Phase } from "./phase.js";
import { FIRST_ARROW } from "./scatter.js";

// The engine builds a constant into the code, but looks an import up at each use.
const { ARROW, CHUNK, CONTROL, edgesIn, GROUP, MIRRORED, SHARDS } = arena;
const { changeOf, endsAfter, FLIP, isIdle } = pairing;

const WORK_PER_ARROW = 3;
const WORDS_PER_WORK = 10;

export class Gatherer {
  private readonly builder: GroupBuilder;
  /** A hash table with linear probing. A bucket holds the last arrow to a pattern, or 0. */
  private buckets = new Int32Array(0);
  /** The buckets in use, in the order in which they were reached, which follows the last layer's. */
  private reached = new Int32Array(0);
  private reachedCount = 0;

  constructor(private readonly words: Int32Array) {
    this.builder = new GroupBuilder(words, words[CONTROL.scratchBytes]);
  }

  begin(phase: Phase): void {
    this.builder.begin(phase);
  }

  run(phase: Phase, shard: number): number {
    const { words, builder } = this;
    const arrowWords = ARROW.pattern + phase.patternWords;
    let arrows = 0;
    for (let chunk = words[SHARDS + shard]; chunk !== 0; chunk = words[chunk + CHUNK.content]) {
      arrows += (words[chunk + CHUNK.used] - FIRST_ARROW) / arrowWords;
    }
    const bucketCount = 2 << (32 - Math.clz32(arrows));
    if (bucketCount > this.buckets.length) {
      this.buckets = new Int32Array(bucketCount);
      this.reached = new Int32Array(bucketCount / 2);
    }
    const { buckets, reached } = this;
    buckets.fill(0, 0, bucketCount);
    this.reachedCount = 0;
    for (let chunk = words[SHARDS + shard]; chunk !== 0; chunk = words[chunk + CHUNK.content]) {
      this.link(chunk, phase.patternWords, bucketCount - 1);
    }
    builder.groups = builder.states = builder.wordsRead = 0;
    for (let at = 0; at < this.reachedCount; at++) this.addUp(phase, buckets[reached[at]]);
    Atomics.add(words, CONTROL.groups, builder.groups);
    Atomics.add(words, CONTROL.states, builder.states);
    return WORK_PER_ARROW * arrows + builder.wordsRead / WORDS_PER_WORK;
  }

  /** Chains each arrow of a chunk to the one before it with the same pattern. */
  private link(chunk: number, patternWords: number, mask: number): void {
    const { words, buckets } = this;
    const last = chunk + words[chunk + CHUNK.used];
    for (let arrow = chunk + FIRST_ARROW; arrow < last; arrow += ARROW.pattern + patternWords) {
      const pattern = arrow + ARROW.pattern;
      let bucket = words[arrow + ARROW.next] & mask;
      for (; buckets[bucket] !== 0; bucket = (bucket + 1) & mask) {
        const other = buckets[bucket] + ARROW.pattern;
        let word = 0;
        while (word < patternWords && words[other + word] === words[pattern + word]) word++;
        if (word === patternWords) break;
      }
      if (buckets[bucket] === 0) this.reached[this.reachedCount++] = bucket;
      words[arrow + ARROW.next] = buckets[bucket];
      buckets[bucket] = arrow;
    }
  }

  private addUp(phase: Phase, last: number): void {
    const { words, builder } = this;
    const pattern = last + ARROW.pattern;
    let limbs = 1;
    let states = 0;
    let changes = 0;
    for (let arrow = last; arrow !== 0; arrow = words[arrow + ARROW.next]) {
      const group = words[arrow + ARROW.group];
      limbs = Math.max(limbs, words[group + GROUP.limbs]);
      states += words[group + GROUP.states];
      changes |= words[arrow + ARROW.change];
    }
    const ends = endsAfter(words[last + ARROW.change]);
    if (words[last + ARROW.next] === 0 && isIdle(changes) && !(changes & MIRRORED)) {
      builder.copy(words[last + ARROW.group], pattern, ends);
      return;
    }
    const flip = changes & MIRRORED ? this.flipTo(phase, pattern, ends) : 0;
    builder.open(pattern, ends, limbs, states);
    for (let arrow = last; arrow !== 0; arrow = words[arrow + ARROW.next]) {
      const change = words[arrow + ARROW.change];
      builder.add(words[arrow + ARROW.group], change & ~MIRRORED, change & MIRRORED ? flip : 0);
      if (phase.isTraced || words[arrow + ARROW.next] === 0) builder.write();
    }
  }

  /** The change that a pairing undergoes when its state is mirrored into this pattern. */
  private flipTo({ step: { line, reflection } }: Phase, pattern: number, ends: number): number {
    const { firstStill = 0, stillCount = 0 } = reflection ?? {};
    let before = 0;
    let still = 0;
    for (let place = 0; stillCount > 1 && place < firstStill + stillCount; place++) {
      const isEnd = edgesIn(this.words, pattern, line[place]) % 2;
      if (place < firstStill) before += isEnd;
      else still += isEnd;
    }
    return still < 2
      ? changeOf(FLIP, ends, 0, 0)
      : changeOf(FLIP, ends, ends - before - still, still);
  }
}
