import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  type SelectionSetNode,
  type ValueNode,
} from "graphql";
import {
  type Limits,
  MAX_INTROSPECTION_FIELDS,
  MAX_NESTING,
  MAX_REPEATS,
} from "../../config/limits.js";
import { limitExceeded, numeral, quote } from "../../core/messages.js";

/** What a document asks for, with its fragments written out. */
export interface DocumentSize {
  readonly fields: number;
  readonly introspectionFields: number;
  /** In tokens. */
  readonly argumentSize: number;
}

/** Walks the document with its fragments written out, and stops at the first limit that it passes. */
export function checkSelections({ definitions }: DocumentNode, limits: Limits): DocumentSize {
  const { MAX_OPERATION_FIELDS, MAX_OPERATION_DEPTH } = limits;
  const allFragments = definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const fragments = new Map(allFragments.map((node) => [node.name.value, node]));
  const reached = new Set<FragmentDefinitionNode>();
  const open = new Set<FragmentDefinitionNode>();
  let fields = 0;
  let spreads = 0;
  let introspectionFields = 0;
  let argumentSize = 0;

  function checkField(node: FieldNode, entry: ReplyEntry): void {
    // The schema's lists are the only ones that no resolver of ours pays for.
    if (entry.inIntrospection && ++introspectionFields > MAX_INTROSPECTION_FIELDS) {
      throw limitExceeded(
        `The document asks for more than ${MAX_INTROSPECTION_FIELDS} fields about the schema: ask for each once.`,
      );
    }
    // Arguments are read wherever a fragment is spread, and compared with each earlier repeat.
    for (const { value } of node.arguments ?? []) argumentSize += sizeOf(value) * entry.repeats;
    if (argumentSize > limits.MAX_DOCUMENT_TOKENS) {
      throw limitExceeded(
        `With its fragments and repeats written out, the document has more than ${numeral(limits.MAX_DOCUMENT_TOKENS)} tokens: pass long lists as variables.`,
      );
    }
  }

  function walk(
    { selections }: SelectionSetNode,
    entry: ReplyEntry,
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
        const inner = enter(entry, (node.alias ?? node.name).value);
        checkField(node, inner);
        inner.inIntrospection ||= node.name.value === "__schema" || node.name.value === "__type";
        if (node.selectionSet) walk(node.selectionSet, inner, depth + 1, nesting + 1);
      } else {
        enter(entry, "...");
        if (node.kind === Kind.INLINE_FRAGMENT) walk(node.selectionSet, entry, depth, nesting + 1);
        else walkFragment(fragments.get(node.name.value), entry, depth, nesting + 1);
      }
    }
  }

  function walkFragment(
    fragment: FragmentDefinitionNode | undefined,
    ...at: [ReplyEntry, number, number]
  ): void {
    // Validation reports a fragment that is unknown or contains itself.
    if (!fragment || open.has(fragment)) return;
    reached.add(fragment);
    open.add(fragment);
    walk(fragment.selectionSet, ...at);
    open.delete(fragment);
  }

  for (const node of definitions) {
    if (node.kind === Kind.OPERATION_DEFINITION) walk(node.selectionSet, newEntry(), 1, 1);
  }
  for (const node of allFragments) if (!reached.has(node)) walkFragment(node, newEntry(), 1, 1);
  return { fields, introspectionFields, argumentSize };
}

/** A name in the reply, which several selections may ask for. */
interface ReplyEntry {
  repeats: number;
  inIntrospection: boolean;
  readonly inner: Map<string, ReplyEntry>;
}

function newEntry(inIntrospection = false): ReplyEntry {
  return { repeats: 0, inIntrospection, inner: new Map() };
}

function enter({ inner, inIntrospection }: ReplyEntry, name: string): ReplyEntry {
  const entry = inner.get(name) ?? newEntry(inIntrospection);
  inner.set(name, entry);
  if (++entry.repeats <= MAX_REPEATS) return entry;
  throw limitExceeded(
    `${quote(name)} is selected more than ${MAX_REPEATS} times in one place: give each field an alias of its own, and merge fragments.`,
  );
}

const CHARACTERS_PER_TOKEN = 20;

function sizeOf(node: ValueNode): number {
  if (node.kind === Kind.LIST) return node.values.reduce((sum, item) => sum + sizeOf(item), 1);
  if (node.kind === Kind.OBJECT)
    return node.fields.reduce((sum, { value }) => sum + sizeOf(value), 1);
  return "value" in node ? Math.ceil(String(node.value).length / CHARACTERS_PER_TOKEN) : 1;
}
