/** Why a request has no tour. docs/internals/proofs.md has the arguments. */
export type Proof =
  /** From the request alone. */
  | { readonly kind: "request"; readonly sentence: string }
  /** From how moves join the squares that are still to be visited. */
  | { readonly kind: "obstacle"; readonly clause: string }
  /** So many squares of one colour need more moves than their neighbours can supply. */
  | { readonly kind: "shortage"; readonly squares: number; readonly needs: string }
  /** A complete search has ruled out every route. */
  | { readonly kind: "exhausted" };

export const EXHAUSTED: Proof = { kind: "exhausted" };
