// A page's events as numbers, which cost next to nothing to copy out of a thread.
import { TRACE_EVENT_KINDS, type TraceEvent } from "../../core/traces.js";

export interface EventList {
  /** For each event: its kind, from, to and depth, and then the x, y and count of each choice. */
  readonly numbers: Int32Array;
  /** Where each event begins, and where the last ends. */
  readonly starts: Int32Array;
  /** Of any one event. Null for a method that has no choices. */
  readonly mostChoices: number | null;
}

const BEFORE_CHOICES = 6;
const PER_CHOICE = 3;

export function eventListOf(events: readonly TraceEvent[]): EventList {
  const numbers: number[] = [];
  const starts = [0];
  let mostChoices: number | null = null;
  for (const { kind, from, to, depth, choices } of events) {
    numbers.push(TRACE_EVENT_KINDS.indexOf(kind), from.x, from.y, to.x, to.y, depth);
    for (const { square, onwardMoves } of choices ?? []) {
      numbers.push(square.x, square.y, onwardMoves);
    }
    if (choices) mostChoices = Math.max(mostChoices ?? 0, choices.length);
    starts.push(numbers.length);
  }
  return { numbers: new Int32Array(numbers), starts: new Int32Array(starts), mostChoices };
}

export function eventAt({ numbers, starts, mostChoices }: EventList, index: number): TraceEvent {
  const start = starts[index];
  const squareAt = (at: number): TraceEvent["to"] => ({ x: numbers[at], y: numbers[at + 1] });
  const choices = [];
  for (let at = start + BEFORE_CHOICES; at < starts[index + 1]; at += PER_CHOICE) {
    choices.push({ square: squareAt(at), onwardMoves: numbers[at + 2] });
  }
  return {
    kind: TRACE_EVENT_KINDS[numbers[start]],
    from: squareAt(start + 1),
    to: squareAt(start + 3),
    depth: numbers[start + 5],
    choices: mostChoices === null ? null : choices,
  };
}
