// A large request's lists pass the event loop as text. Copying a million small arrays between
// threads would hold it for a second, and copying their text takes milliseconds.

/** No square or piece has more parts than this, so whatever is longer is a list of squares or of pairs. */
const LONGEST_UNPARKED = 8;
const WORK_PER_ITEM = 10;

/** No input type can have a field of this name, and the scalars drop one. */
interface Parked {
  readonly $json: string;
  readonly length: number;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const isParked = (value: object): value is Parked => "$json" in value;

/** A coerced argument with each long list parked. A list that several share is parked once. */
export function park(value: unknown, known = new Map<unknown, Parked>()): unknown {
  if (!isObject(value)) return value;
  if (!Array.isArray(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([name, field]) => [name, park(field, known)]),
    );
  }
  if (value.length <= LONGEST_UNPARKED) return value;
  if (!known.has(value)) known.set(value, { $json: JSON.stringify(value), length: value.length });
  return known.get(value);
}

export function unpark<Value>(value: Value): Value {
  if (!isObject(value) || Array.isArray(value)) return value;
  if (isParked(value)) return JSON.parse(value.$json);
  let copy: Record<string, unknown> | undefined;
  for (const name in value) {
    const field = unpark(value[name]);
    if (field === value[name]) continue;
    copy ??= { ...value };
    copy[name] = field;
  }
  return (copy ?? value) as Value;
}

/** In squares searched: 1 for each character of a text, and more for each item of a list. */
export function costOfReading(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (!isObject(value)) return 0;
  if (Array.isArray(value) || isParked(value)) return WORK_PER_ITEM * value.length;
  let cost = 0;
  for (const name in value) cost += costOfReading(value[name]);
  return cost;
}
