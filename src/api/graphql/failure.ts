import { type GraphQLError, locatedError } from "graphql";

/** The result of an operation that could not start. */
export interface Failure {
  readonly errors: readonly GraphQLError[];
}

export function failure(error: unknown): Failure {
  return { errors: [locatedError(error, undefined)] };
}

const MESSAGE_END = 300;

/** graphql-js quotes a bad value whole, though it may be megabytes long. */
export function shortened(message: string): string {
  if (message.length <= 2 * MESSAGE_END) return message;
  return `${message.slice(0, MESSAGE_END)}…${message.slice(-MESSAGE_END)}`.toWellFormed();
}
