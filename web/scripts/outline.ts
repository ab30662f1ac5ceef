/** The top-level definitions of a JavaScript or Python file, by that language's own parser. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { ts } from "ts-morph";
import type { Mark } from "../src/bridge/source";

export type Ending = "js" | "py";

/** Lines and columns count from 0. */
interface Parsed {
  name: string;
  first: number;
  /** One past its last line. */
  end: number;
  isFunction: boolean;
  /** Such as Shape = Point | Rect. */
  isUnion?: boolean;
  /** Where it names anything that is not its own, and itself. */
  uses: { name: string; line: number; column: number }[];
  /** By line: what the statement there asks, or sets. */
  subjects: Record<number, Pick<Mark, "name" | "expression"> | null>;
}

export interface Definition extends Parsed {
  /** Its own, from `first`, which is now the top of its comment. */
  lines: string[];
}

function subjectOf(node: ts.Node): Parsed["subjects"][number] {
  const declared =
    ts.isForStatement(node) || ts.isForOfStatement(node) ? node.initializer : undefined;
  if (declared && ts.isVariableDeclarationList(declared)) {
    const name = declared.declarations[0]?.name.getText() ?? "";
    return { name, expression: name };
  }
  const [variable] = ts.isVariableStatement(node) ? node.declarationList.declarations : [];
  if (variable) return { name: variable.name.getText(), expression: variable.getText() };
  if (ts.isExpressionStatement(node) && ts.isBinaryExpression(node.expression))
    return { name: node.expression.left.getText(), expression: node.expression.getText() };
  if (ts.isReturnStatement(node) && node.expression)
    return { expression: node.expression.getText() };
  if (!ts.isIfStatement(node)) return null;
  let asked = node.expression;
  if (ts.isPrefixUnaryExpression(asked)) asked = asked.operand;
  return { expression: (ts.isParenthesizedExpression(asked) ? asked.expression : asked).getText() };
}

function inJavaScript(path: string): Parsed[] {
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
  const placeOf = (position: number) => file.getLineAndCharacterOfPosition(position);
  return file.statements.flatMap((statement) => {
    const isFunction = ts.isFunctionDeclaration(statement);
    const [variable] = ts.isVariableStatement(statement)
      ? statement.declarationList.declarations
      : [];
    const name = (isFunction ? statement.name : variable?.name)?.getText();
    if (!name) return [];
    const [uses, own, subjects] = [
      [] as Parsed["uses"],
      new Set<string>(),
      {} as Parsed["subjects"],
    ];
    function visit(node: ts.Node): void {
      const { line, character: column } = placeOf(node.getStart());
      if (ts.isStatement(node)) subjects[line] ??= subjectOf(node);
      if (ts.isIdentifier(node)) {
        const { parent } = node;
        const declares = (parent as ts.NamedDeclaration).name === node;
        const isMember = ts.isPropertyAccessExpression(parent) || ts.isObjectLiteralElement(parent);
        if (!declares || node.text === name || ts.isShorthandPropertyAssignment(parent))
          uses.push({ name: node.text, line, column });
        else if (!isMember) own.add(node.text);
      }
      node.forEachChild(visit);
    }
    visit(statement);
    const [first, end] = [placeOf(statement.getStart()).line, placeOf(statement.end).line + 1];
    return {
      name,
      first,
      end,
      isFunction,
      subjects,
      uses: uses.filter((use) => !own.has(use.name)),
    };
  });
}

function inPython(paths: string[]): Parsed[][] {
  const command = ["python3", "web/scripts/outline.py", ...paths];
  return JSON.parse(String(execFileSync("web/scripts/tool.sh", command, { maxBuffer: 2 ** 26 })));
}

/** Of all such files in a folder. Python's shapes come first, since the rest are built on them. */
export function definitionsIn(folder: string, ending: Ending): Definition[] {
  const isFirst = (file: string) => Number(/^(shapes|kinds)\./.test(file));
  const paths = readdirSync(folder)
    .filter((file) => file.endsWith(`.${ending}`))
    .sort((a, b) => isFirst(b) - isFirst(a) || a.localeCompare(b))
    .map((file) => `${folder}/${file}`);
  return (ending === "py" ? inPython(paths) : paths.map(inJavaScript)).flatMap((all, index) => {
    const lines = readFileSync(paths[index] ?? "", "utf8").split("\n");
    return all.map((one) => {
      let { first } = one;
      while (/^(#|\/\/)/.test(lines[first - 1] ?? "")) first--;
      return { ...one, first, lines: lines.slice(first, one.end) };
    });
  });
}
