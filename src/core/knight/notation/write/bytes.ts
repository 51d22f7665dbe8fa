// The streamed formats put ASCII straight into their chunks: a string a square costs far more.
export const CHUNK_BYTES = 65_536;
export const NEWLINE = 10;

const CODE_OF_ZERO = 48;

export function digitCount(value: number): number {
  let count = 1;
  for (let power = 10; power <= value; power *= 10) count++;
  return count;
}

/** Writes a whole number below 2^31 so that it stops just before `end`. */
export function putNumber(bytes: Uint8Array, end: number, value: number): void {
  let at = end;
  let rest = value | 0;
  do {
    const tens = (rest / 10) | 0;
    bytes[--at] = CODE_OF_ZERO + rest - tens * 10;
    rest = tens;
  } while (rest > 0);
}
