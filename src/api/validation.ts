import {
  type ASTVisitor,
  getNamedType,
  Kind,
  specifiedRules,
  type TypeNode,
  type ValidationContext,
  type ValidationRule,
  VariablesInAllowedPositionRule,
} from "graphql";

/** The types of which a square can be written: "e4" whole, or the numbers in [5, 4]. */
const SQUARE_PARTS: ReadonlySet<string> = new Set(["String", "Int", "SafeInt"]);

function nameOf(type: TypeNode): string {
  return type.kind === Kind.NAMED_TYPE ? type.name.value : nameOf(type.type);
}

/**
 * graphql-js wants a variable in a `SquareInput` to be one itself, even each item of `[$x, $y]`.
 * This is its rule with strings and whole numbers let through there.
 */
function variablesInAllowedPosition(context: ValidationContext): ASTVisitor {
  const lenient: ValidationContext = Object.create(context);
  lenient.getRecursiveVariableUsages = (operation) => {
    const definitions = operation.variableDefinitions ?? [];
    const parts = definitions.filter(({ type }) => SQUARE_PARTS.has(nameOf(type)));
    const names = new Set(parts.map(({ variable }) => variable.name.value));
    return context
      .getRecursiveVariableUsages(operation)
      .filter(
        ({ node, type }) =>
          getNamedType(type)?.name !== "SquareInput" || !names.has(node.name.value),
      );
  };
  return VariablesInAllowedPositionRule(lenient);
}

export const RULES: readonly ValidationRule[] = specifiedRules.map((rule) =>
  rule === VariablesInAllowedPositionRule ? variablesInAllowedPosition : rule,
);
