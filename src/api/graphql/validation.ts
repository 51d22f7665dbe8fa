import {
  type ASTNode,
  type ASTVisitor,
  GraphQLError,
  getNamedType,
  Kind,
  type OperationDefinitionNode,
  SingleFieldSubscriptionsRule,
  specifiedRules,
  type TypeNode,
  type ValidationContext,
  type ValidationRule,
  VariablesInAllowedPositionRule,
} from "graphql";
import { collectFields } from "graphql/execution/collectFields.js";
import { UNREAD_SCALARS } from "./scalars.js";

/** The types of which a square or a piece can be written: "e4" whole, or the numbers in [5, 4]. */
const PARTS: ReadonlySet<string> = new Set(["String", "Int", "SafeInt"]);

function nameOf(type: TypeNode): string {
  return type.kind === Kind.NAMED_TYPE ? type.name.value : nameOf(type.type);
}

/**
 * graphql-js wants a variable in a `SquareInput` to be one itself, even each item of `[$x, $y]`.
 * This is its rule with strings and whole numbers let through there, and in a `PieceInput`.
 */
function variablesInAllowedPosition(context: ValidationContext): ASTVisitor {
  const lenient: ValidationContext = Object.create(context);
  lenient.getRecursiveVariableUsages = (operation) => {
    const definitions = operation.variableDefinitions ?? [];
    const parts = definitions.filter(({ type }) => PARTS.has(nameOf(type)));
    const names = new Set(parts.map(({ variable }) => variable.name.value));
    return context
      .getRecursiveVariableUsages(operation)
      .filter(
        ({ node, type }) =>
          !Object.hasOwn(UNREAD_SCALARS, getNamedType(type)?.name ?? "") ||
          !names.has(node.name.value),
      );
  };
  return VariablesInAllowedPositionRule(lenient);
}

/** graphql-js's rule throws on a variable in `@skip` or `@include`, which a subscription's field may not have. */
function singleFieldSubscriptions(context: ValidationContext): ASTVisitor {
  const rule = SingleFieldSubscriptionsRule(context) as {
    OperationDefinition(node: ASTNode): void;
  };
  return {
    OperationDefinition(node) {
      try {
        rule.OperationDefinition(node);
        if (selectsNothing(node, context)) {
          const message = "The subscription selects no field: take `@skip` or `@include` off it.";
          context.reportError(
            new GraphQLError(message, { nodes: node, extensions: { code: "BAD_USER_INPUT" } }),
          );
        }
      } catch {
        const message =
          "A subscription's field cannot be conditional: take `@skip` or `@include` off it.";
        context.reportError(new GraphQLError(message, { nodes: node }));
      }
    },
  };
}

/** graphql-js would throw, rather than answer, when it came to run such a subscription. */
function selectsNothing(
  { operation, selectionSet }: OperationDefinitionNode,
  context: ValidationContext,
): boolean {
  const schema = context.getSchema();
  const type = schema.getSubscriptionType();
  if (operation !== "subscription" || !type) return false;
  const fragments = context
    .getDocument()
    .definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const byName = Object.fromEntries(fragments.map((node) => [node.name.value, node]));
  return (
    collectFields(schema, Object.setPrototypeOf(byName, null), {}, type, selectionSet).size === 0
  );
}

const REPLACEMENTS = new Map<ValidationRule, ValidationRule>([
  [VariablesInAllowedPositionRule, variablesInAllowedPosition],
  [SingleFieldSubscriptionsRule, singleFieldSubscriptions],
]);

export const RULES: readonly ValidationRule[] = specifiedRules.map(
  (rule) => REPLACEMENTS.get(rule) ?? rule,
);
