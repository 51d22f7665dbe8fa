export const EXIT = {
  success: 0,
  /** No route, no tour, or not a valid tour. */
  no: 1,
  badInput: 2,
  undecided: 3,
  /** The output could not be written, or the program is at fault. */
  failure: 4,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
