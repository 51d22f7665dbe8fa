export const BYTES_PER_MB = 2 ** 20;

/** Ends a count from deep inside the sweep. `countTours` turns it into an answer. */
export class OutOfMemory extends Error {}

/** The memory that is left for one purpose. An array is paid for before it is made. */
export class Budget {
  constructor(public bytesLeft: number) {}

  /** Pays for arrays that are about to be made elsewhere. */
  spend(bytes: number): void {
    if (bytes > this.bytesLeft) throw new OutOfMemory();
    this.bytesLeft -= bytes;
  }

  integers(length: number): Int32Array {
    this.spend(4 * length);
    return new Int32Array(length);
  }
}
