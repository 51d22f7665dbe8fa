// The package is pinned to 1.5.1, which ships no types: loading 1.6.0 crashes Node 20.
declare module "fs-native-extensions" {
  /** Locks an open file exclusively. Returns false if someone else holds the lock. */
  export function tryLock(descriptor: number): boolean;
}
