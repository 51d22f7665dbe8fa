// Bounds a document before graphql-js sees it whole: its parser recurses on nesting, and its
// validation compares every pair of fields that share a name.
import { type DocumentNode, Lexer, parse, Source, type Token } from "graphql";
import { type Limits, MAX_NAME_LENGTH, MAX_NESTING } from "../../config/limits.js";
import { limitExceeded, numeral, quote } from "../../core/messages.js";
import { checkSelections, type DocumentSize } from "./selections.js";

/** Finding an error's line takes a pass over the source, and a long one can have 10,000 errors. */
export const LOCATED_CHARACTERS = 20_000;

class BoundedLexer extends Lexer {
  readonly #maxTokens: number;
  #tokens = 0;
  #nesting = 0;

  constructor(source: Source, maxTokens: number) {
    super(source);
    this.#maxTokens = maxTokens;
  }

  override advance(): Token {
    const token = super.advance();
    if (token.kind === "{" || token.kind === "[") this.#nesting++;
    if (token.kind === "}" || token.kind === "]") this.#nesting--;
    if (this.#nesting > MAX_NESTING) {
      throw limitExceeded(
        `At line ${token.line}, column ${token.column}, brackets nest more than ${MAX_NESTING} deep: flatten the document.`,
      );
    }
    if (token.kind === "Name" && token.value.length > MAX_NAME_LENGTH) {
      throw limitExceeded(
        `The name ${quote(token.value)} is too long: use ${MAX_NAME_LENGTH} characters at most.`,
      );
    }
    if (++this.#tokens > this.#maxTokens) {
      throw limitExceeded(
        `The document has more than ${numeral(this.#maxTokens)} tokens: pass long lists as variables.`,
      );
    }
    return token;
  }
}

export interface SizedDocument {
  readonly document: DocumentNode;
  readonly size: DocumentSize;
}

export function parseWithinLimits(text: string, limits: Limits): SizedDocument {
  const source = new Source(text);
  const document = parse(source, {
    lexer: new BoundedLexer(source, limits.MAX_DOCUMENT_TOKENS),
    maxComments: limits.MAX_OPERATION_FIELDS,
    noLocation: text.length > LOCATED_CHARACTERS,
  });
  return { document, size: checkSelections(document, limits) };
}
