// Bounds a document before graphql-js sees it whole: its parser recurses on nesting, and its
// validation compares every pair of fields that share a name.
import {
  type DocumentNode,
  type FragmentDefinitionNode,
  Kind,
  Lexer,
  parse,
  type SelectionSetNode,
  Source,
  type Token,
} from "graphql";
import { limitExceeded } from "../../knight/refusal.js";
import { numeral, quote } from "../../knight/words.js";
import { type Limits, MAX_NESTING, MAX_REPEATS } from "../../limits.js";

/** Finding an error's line takes a pass over the source, and a long one can have 10,000 errors. */
const LOCATED_CHARACTERS = 20_000;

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
    if (++this.#tokens > this.#maxTokens) {
      throw limitExceeded(
        `The document has more than ${numeral(this.#maxTokens)} tokens: pass long lists as variables.`,
      );
    }
    return token;
  }
}

export function parseWithinLimits(text: string, limits: Limits): DocumentNode {
  const source = new Source(text);
  const document = parse(source, {
    lexer: new BoundedLexer(source, limits.MAX_DOCUMENT_TOKENS),
    maxComments: limits.MAX_OPERATION_FIELDS,
    noLocation: text.length > LOCATED_CHARACTERS,
  });
  checkSelections(document, limits);
  return document;
}

/** Walks the document with its fragments written out, and stops at the first limit that it passes. */
function checkSelections({ definitions }: DocumentNode, limits: Limits): void {
  const { MAX_OPERATION_FIELDS, MAX_OPERATION_DEPTH } = limits;
  const allFragments = definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const fragments = new Map(allFragments.map((node) => [node.name.value, node]));
  const reached = new Set<FragmentDefinitionNode>();
  const open = new Set<FragmentDefinitionNode>();
  let fields = 0;
  let spreads = 0;

  function walk(
    { selections }: SelectionSetNode,
    place: Place,
    depth: number,
    nesting: number,
  ): void {
    if (depth > MAX_OPERATION_DEPTH || nesting > MAX_NESTING) {
      throw limitExceeded(
        `The operation nests too deep: fields may go ${MAX_OPERATION_DEPTH} levels down, and fields and fragments together ${MAX_NESTING}.`,
      );
    }
    for (const node of selections) {
      if ((node.kind === Kind.FIELD ? ++fields : ++spreads) > MAX_OPERATION_FIELDS) {
        throw limitExceeded(
          `The document has more than ${numeral(MAX_OPERATION_FIELDS)} fields, with its fragments written out: split it into several requests.`,
        );
      }
      if (node.kind === Kind.FIELD) {
        const inner = enter(place, (node.alias ?? node.name).value);
        if (node.selectionSet) walk(node.selectionSet, inner, depth + 1, nesting + 1);
      } else {
        enter(place, "...");
        if (node.kind === Kind.INLINE_FRAGMENT) walk(node.selectionSet, place, depth, nesting + 1);
        else walkFragment(fragments.get(node.name.value), place, depth, nesting + 1);
      }
    }
  }

  function walkFragment(
    fragment: FragmentDefinitionNode | undefined,
    ...at: [Place, number, number]
  ): void {
    // Validation reports a fragment that is unknown or contains itself.
    if (!fragment || open.has(fragment)) return;
    reached.add(fragment);
    open.add(fragment);
    walk(fragment.selectionSet, ...at);
    open.delete(fragment);
  }

  for (const node of definitions) {
    if (node.kind === Kind.OPERATION_DEFINITION) walk(node.selectionSet, newPlace(), 1, 1);
  }
  for (const node of allFragments) if (!reached.has(node)) walkFragment(node, newPlace(), 1, 1);
}

/** A place in the reply, which several selections may ask for. */
interface Place {
  repeats: number;
  readonly inner: Map<string, Place>;
}

function newPlace(): Place {
  return { repeats: 0, inner: new Map() };
}

function enter({ inner }: Place, name: string): Place {
  const place = inner.get(name) ?? newPlace();
  inner.set(name, place);
  if (++place.repeats <= MAX_REPEATS) return place;
  throw limitExceeded(
    `${quote(name)} is selected more than ${MAX_REPEATS} times in one place: give each field an alias of its own, and merge fragments.`,
  );
}
