import {
  type ASTVisitor,
  getNamedType,
  specifiedRules,
  type ValidationContext,
  type ValidationRule,
  VariablesInAllowedPositionRule,
} from "graphql";

/**
 * graphql-js takes each item of `[$x, $y]` to be a `SquareInput` of its own, and so refuses an `Int`
 * variable there. This is its rule with that one case let through.
 */
function variablesInAllowedPosition(context: ValidationContext): ASTVisitor {
  const lenient: ValidationContext = Object.create(context);
  lenient.getRecursiveVariableUsages = (operation) => {
    const numbers = new Set<string>();
    for (const { variable, type } of operation.variableDefinitions ?? []) {
      const nullable = type.kind === "NonNullType" ? type.type : type;
      if (nullable.kind === "NamedType" && NUMBERS.has(nullable.name.value)) {
        numbers.add(variable.name.value);
      }
    }
    return context
      .getRecursiveVariableUsages(operation)
      .filter(
        ({ node, type }) =>
          getNamedType(type)?.name !== "SquareInput" || !numbers.has(node.name.value),
      );
  };
  return VariablesInAllowedPositionRule(lenient);
}

const NUMBERS: ReadonlySet<string> = new Set(["Int", "SafeInt"]);

export const RULES: readonly ValidationRule[] = specifiedRules.map((rule) =>
  rule === VariablesInAllowedPositionRule ? variablesInAllowedPosition : rule,
);
