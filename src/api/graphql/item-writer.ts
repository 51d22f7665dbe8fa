// Applies a selection to the items of a long list, as graphql-js would. It serves the types whose
// fields take no arguments and hold numbers, enums, squares, or more of such types.
import {
  type FieldNode,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  getNamedType,
  getNullableType,
  isListType,
  isObjectType,
} from "graphql";
import { collectSubfields } from "graphql/execution/collectFields.js";
import { type Square, squareName } from "../../core/boards.js";

export interface ItemWriter {
  readonly write: (item: object) => object;
  /** The most that an item takes in the reply. */
  readonly bytes: number;
  /** The most that an item has, at all depths. */
  readonly fields: number;
}

interface FieldWriter extends Omit<ItemWriter, "write"> {
  readonly value: (item: object) => unknown;
}

const BYTES = { int: 11, name: 19 };

/** A square holds no name, and its lists are so long that reading `x` by a variable key shows. */
const OF_A_SQUARE: Record<string, ((square: Square) => unknown) | undefined> = {
  x: ({ x }) => x,
  y: ({ y }) => y,
  name: squareName,
};

/** `innerLength` is the length of the longest list inside an item. */
export function itemWriter(info: GraphQLResolveInfo, innerLength = 0): ItemWriter {
  const { schema, fragments, variableValues } = info;

  function writerOf(output: GraphQLOutputType, nodes: readonly FieldNode[]): ItemWriter | null {
    const type = getNamedType(output);
    if (!isObjectType(type)) return null;
    const selected = collectSubfields(schema, fragments, variableValues, type, nodes);
    const parts = Array.from(selected, ([key, nodes]) => {
      const name = nodes[0].name.value;
      const writer: FieldWriter =
        name === "__typename"
          ? { value: () => type.name, bytes: type.name.length + 2, fields: 1 }
          : fieldWriter(name, type.getFields()[name].type, nodes);
      return { ...writer, key };
    });
    // Copies of this have all their keys as their own, even an alias `__proto__`.
    const blank: Record<string, unknown> = Object.fromEntries(parts.map(({ key }) => [key, null]));
    return {
      write(item) {
        const written = { ...blank };
        for (const { key, value } of parts) written[key] = value(item);
        return written;
      },
      bytes: parts.reduce((sum, { key, bytes }) => sum + `"${key}":,`.length + bytes, "{}".length),
      fields: parts.reduce((sum, { fields }) => sum + fields, 0),
    };
  }

  function fieldWriter(
    name: string,
    type: GraphQLOutputType,
    nodes: readonly FieldNode[],
  ): FieldWriter {
    const read = <Value>(item: object): Value => (item as Record<string, Value>)[name];
    const inner = writerOf(type, nodes);
    if (!inner) {
      const bytes = getNamedType(type).name === "Int" ? BYTES.int : BYTES.name;
      const value = (OF_A_SQUARE[name] ?? read) as FieldWriter["value"];
      return { value, bytes, fields: 1 };
    }
    if (!isListType(getNullableType(type))) {
      const value = (item: object): object => inner.write(read(item));
      return { value, bytes: inner.bytes, fields: 1 + inner.fields };
    }
    return {
      value: (item) => read<object[] | null>(item)?.map(inner.write) ?? null,
      bytes: "null".length + innerLength * inner.bytes,
      fields: 1 + innerLength * inner.fields,
    };
  }

  return writerOf(info.returnType, info.fieldNodes) as ItemWriter;
}
