/** The browser's features that TypeScript files use, found through the types of what they name. */
import { Project, ts } from "ts-morph";
import { entry } from "./data.mjs";

const isBuiltIn = (symbol) =>
  symbol?.declarations?.some((one) => /\/lib\.[\w.]+\.d\.ts$/.test(one.getSourceFile().fileName));

/** The names under which the data may list a type's members, the most particular first. */
function ownersOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
  const name = type.symbol?.name.replace(/^Readonly|Constructor$/, "") ?? "";
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [/\d+(Clamped)?Array$/.test(name) ? "TypedArray" : name, ...bases.flatMap(ownersOf)];
}

const globalNamed = (name) => [
  `api.${name}`,
  `javascript.builtins.${name}`,
  `api.Window.${name}`,
  `webassembly.api.${name}`,
];

function memberOf(owners, name) {
  const member = [name, `${name}_static`, `${name.replace(/^on/, "")}_event`];
  return [
    ...owners.flatMap((owner) =>
      member.flatMap((key) => [`api.${owner}.${key}`, `javascript.builtins.${owner}.${key}`]),
    ),
    ...(owners.includes("Window") ? globalNamed(name) : []),
  ];
}

/** The paths that a node's feature may have in the data. The first that exists is meant. */
function candidates(node, checker) {
  const owners = (holder) => [
    ...ownersOf(checker.getApparentType(checker.getTypeAtLocation(holder).getNonNullableType())),
    holder.getText(),
  ];
  if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
    return ["javascript.regular_expressions.lookbehind_assertion"];
  if (ts.isCallExpression(node) && /\.addEventListener$/.test(node.expression.getText()))
    return memberOf(owners(node.expression.expression), `on${node.arguments[0].text}`);
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
    return memberOf(owners(node.parent), (node.propertyName ?? node.name).getText());
  if (!ts.isIdentifier(node) || !isBuiltIn(checker.getSymbolAtLocation(node))) return [];
  return node.parent.name === node && ts.isPropertyAccessExpression(node.parent)
    ? memberOf(owners(node.parent.expression), node.text)
    : globalNamed(node.text);
}

/** `sources` maps each file's path to its text. */
export function scriptFeatures(sources) {
  const project = new Project({
    compilerOptions: {
      strict: true,
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.Preserve,
      types: [],
    },
  });
  const files = Object.entries(sources).map(([name, text]) =>
    project.createSourceFile(name, text, { overwrite: true }),
  );
  const checker = project.getTypeChecker().compilerObject;
  const used = [];
  function visit(node) {
    if (ts.isTypeNode(node)) return;
    const feature = candidates(node, checker).find((path) => entry(path)?.__compat);
    if (feature) used.push({ feature, file: node.getSourceFile().fileName.split("/").pop() });
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(file.compilerNode);
  return used;
}
