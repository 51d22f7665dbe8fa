const BYTES_PER_MB = 2 ** 20;

/** Ends a count from deep inside the sweep. `countTours` turns it into an answer. */
export class OutOfMemory extends Error {}

/**
 * The memory that a count may still take. Nothing is ever given back, because a dropped array stays
 * in memory until the garbage collector happens to run.
 */
export class Budget {
  private bytesLeft: number;

  constructor(megabytes: number) {
    this.bytesLeft = megabytes * BYTES_PER_MB;
  }

  /** Pays for arrays that are about to be made elsewhere. */
  spend(bytes: number): void {
    this.bytesLeft -= bytes;
    if (this.bytesLeft < 0) throw new OutOfMemory();
  }

  allocate(bytes: number): ArrayBuffer {
    this.spend(bytes);
    try {
      return new ArrayBuffer(bytes);
    } catch (cause) {
      throw new OutOfMemory("The machine has less memory than the cap.", { cause });
    }
  }
}
