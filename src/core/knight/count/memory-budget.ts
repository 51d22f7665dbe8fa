import { Stop } from "../stop.js";

export const BYTES_PER_MB = 2 ** 20;

/** The memory that is left for one purpose. An array is paid for before it is made. */
export class MemoryBudget {
  constructor(public bytesLeft: number) {}

  /** Pays for arrays that are about to be made elsewhere. */
  spend(bytes: number): void {
    if (bytes > this.bytesLeft) throw new Stop("out of memory");
    this.bytesLeft -= bytes;
  }

  integers(length: number): Int32Array {
    this.spend(4 * length);
    return new Int32Array(length);
  }
}
