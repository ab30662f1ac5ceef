/**
 * Rewrites the Python that MicroPython would silently run in another way than CPython does. Every
 * line keeps its number. python/gaps.py supplies the names that it puts in.
 */
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** What a part of a node becomes. It is given its usual text. */
type Change = (text: string, part: SyntaxNode, index: number) => string;
type Rule = (parts: SyntaxNode[], source: (node?: SyntaxNode) => string) => Change | undefined;

/** {a: 1, **b} becomes _ordered((a, 1), _spread(b)), since MicroPython's dicts lose their order. */
const dictionary: Rule = () => {
  let open = false;
  return (text, { name }) => {
    const closing = open ? ")" : "";
    if (name === "{") return "_ordered(";
    if (name === ":") return ",";
    if (name === "Comment") return text;
    if (name === "," || name === "}") {
      open = false;
      return closing + (name === "," ? "," : ")");
    }
    const opening = open ? "" : "(";
    open = true;
    return name === "**" ? "_spread(" : opening + text;
  };
};

const dictionaryComprehension: Rule = (parts) => {
  const loop = parts.findIndex(({ name }) => name === "for");
  return (text, { name }, index) =>
    index === loop ? ") for" : ({ "{": "dict([(", ":": ",", "}": "])" }[name] ?? text);
};

const BITWISE: Record<string, string> = { "&": "_and", "|": "_or", "^": "_xor" };

/** True & True is 1 in MicroPython, and int | None is an error. */
const bitwise: Rule = (parts, source) => {
  const operator = parts.find(({ name }) => name === "BitOp");
  const call = BITWISE[source(operator)];
  if (!call) return undefined;
  return (text, part, index) =>
    part === operator
      ? ","
      : index === 0
        ? `${call}(${text}`
        : part.nextSibling
          ? text
          : `${text})`;
};

const bitwiseUpdate: Rule = (parts, source) => {
  const [target, operator] = parts;
  const call = BITWISE[source(operator).slice(0, -1)];
  if (!call || !/^[\w.]+$/.test(source(target))) return undefined;
  return (text, part) =>
    part === operator ? `= ${call}(${source(target)},` : part.nextSibling ? text : `${text})`;
};

/** A class's annotated names go into _fields, since MicroPython keeps no annotations. */
const classBody: Rule = (parts, source) => {
  if (parts[0]?.parent?.parent?.name !== "ClassDefinition") return undefined;
  const fields = parts.filter(
    (part) => part.name === "AssignStatement" && part.getChild("TypeDef"),
  );
  const names = fields.map((field) => `"${source(field.firstChild ?? undefined)}",`).join("");
  return (text, part) => (part === fields[0] ? `_fields = (${names}); ${text}` : text);
};

/** items.sort becomes _sorter(items), since MicroPython's does not keep ties in their order. */
const sorting: Rule = (parts, source) => {
  const isSort = parts[2]?.name === "PropertyName" && source(parts[2]) === "sort";
  if (!isSort || parts[0]?.parent?.nextSibling?.name !== "ArgList") return undefined;
  return (text, _, index) => [`_sorter(${text}`, "", ")"][index] ?? text;
};

/** MicroPython counts through `for … in range(…)` by itself, and would take a range of 2.5. */
const loop: Rule = () => (text, part) =>
  part.name === "CallExpression" ? text.replace(/^range\b/, "_range") : text;

const RULES: Record<string, Rule> = {
  ForStatement: loop,
  MemberExpression: sorting,
  DictionaryExpression: dictionary,
  DictionaryComprehensionExpression: dictionaryComprehension,
  BinaryExpression: bitwise,
  UpdateStatement: bitwiseUpdate,
  Body: classBody,
};

const COLLISION =
  /(?:^|\.)(hits?|pairs|push|side_hit|\w+s_hit|circle_hits_\w+|point_in|sweep|raycast|can_see|bounce(_balls)?|move_(and_slide|on_tiles|lift)|drop_through|collide(rect|point|list|listall))$/;

/** collide.hit(a, b) becomes _at(12, collide.hit)(a, b), since MicroPython hides who has called. */
function lineOfCall(code: string): Rule {
  return ([called], source) => {
    if (!called || !COLLISION.test(source(called)) || /^super\b/.test(source(called)))
      return undefined;
    const line = code.slice(0, called.to).split("\n").length;
    return (text, part) => (part === called ? `_at(${line},${text})` : text);
  };
}

/** In a game, each collision call is told its line. collide.py leans on no gap but its classes' fields. */
export function forMicroPython(code: string, kind?: "game" | "library"): string {
  const own = {
    game: { ...RULES, CallExpression: lineOfCall(code) },
    library: { Body: classBody },
  };
  const rules: Partial<typeof RULES> = kind ? own[kind] : RULES;
  const source = (node?: SyntaxNode) => (node ? code.slice(node.from, node.to) : "");
  function rewritten(node: SyntaxNode): string {
    const parts = childrenOf(node);
    const sound = !parts.some(({ type }) => type.isError);
    const change = sound ? rules[node.name]?.(parts, source) : undefined;
    let [text, at] = ["", node.from];
    for (const [index, part] of parts.entries()) {
      const usual = rewritten(part);
      text += code.slice(at, part.from) + (change?.(usual, part, index) ?? usual);
      at = part.to;
    }
    return text + code.slice(at, node.to);
  }
  const { topNode } = parser.parse(code);
  return code.slice(0, topNode.from) + rewritten(topNode) + code.slice(topNode.to);
}
