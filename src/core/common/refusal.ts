export type RefusalCode =
  | "BAD_USER_INPUT"
  | "LIMIT_EXCEEDED"
  | "QUOTA_EXCEEDED"
  | "NOT_FOUND"
  | "CONFLICT"
  | "UNAUTHENTICATED"
  | "FORBIDDEN"
  | "RATE_LIMITED"
  | "UNAVAILABLE";

/**
 * An error whose message is written for the user: it names the value and the way out. Any other
 * error is a fault, which is logged and never shown to a client.
 */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function badInput(message: string): Refusal {
  return new Refusal("BAD_USER_INPUT", message);
}

export function limitExceeded(message: string): Refusal {
  return new Refusal("LIMIT_EXCEEDED", message);
}
