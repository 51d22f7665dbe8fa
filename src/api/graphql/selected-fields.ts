import { type GraphQLResolveInfo, Kind, type SelectionSetNode } from "graphql";

/** How many fields a field selects, at all depths: what each item of a list will cost. */
export function fieldsUnder({ fieldNodes, fragments }: GraphQLResolveInfo): number {
  function count(set: SelectionSetNode | undefined): number {
    let fields = 0;
    for (const node of set?.selections ?? []) {
      if (node.kind === Kind.FIELD) fields++;
      fields += count(
        (node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node).selectionSet,
      );
    }
    return fields;
  }
  return fieldNodes.reduce((sum, node) => sum + count(node.selectionSet), 0);
}

export const FIELDS_OF_A_SQUARE = 4;

/** What each square of a list counts as: 1, unless aliases ask for more than `x y name __typename`. */
export function weightOfSquares(info: GraphQLResolveInfo): number {
  return Math.ceil(fieldsUnder(info) / FIELDS_OF_A_SQUARE);
}
