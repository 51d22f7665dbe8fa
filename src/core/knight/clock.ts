let read = (): number => performance.now();

/** In milliseconds, by the clock that time limits and a count's schedule go by. */
export function now(): number {
  return read();
}

/** Replaces this thread's clock, as a server does to leave out the time that a job did not run. */
export function setClock(clock: () => number): void {
  read = clock;
}
