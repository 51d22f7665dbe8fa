// Stands in for @apollo/utils.createhash, which in a bundle takes Node for a browser and hashes in
// JavaScript. Apollo Server hashes one text for each operation, and a `Hash` object for that, with its
// share of garbage collection, would be an eighth of a small query's cost.
import { hash } from "node:crypto";

export const createHash = (algorithm) => ({
  update: (text) => ({ digest: (encoding) => hash(algorithm, text, encoding) }),
});
