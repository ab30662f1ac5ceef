/** MicroPython says only "invalid syntax", and often of another line. This finds the real slip. */
import { parser } from "@lezer/python";
import type { Slip, SlipName } from "./protocol";

interface Statement {
  /** With its further lines, and with no comments or words in strings. */
  text: string;
  line: number;
  /** More than 0 if a bracket is left open, and less if one too many is closed. */
  depth: number;
}

function withoutWords(code: string): string {
  let [bare, at] = ["", 0];
  parser.parse(code).iterate({
    enter({ name, from, to }) {
      if (!/^(Comment|String|FormatString)$/.test(name)) return true;
      const breaks = code.slice(from, to).replace(/[^\n]/g, "");
      bare += code.slice(at, from) + (name === "Comment" ? "" : `s(${breaks})`);
      at = to;
      return false;
    },
  });
  return bare + code.slice(at);
}

const STARTS_A_STATEMENT = /^\s*(def|class|return|while|elif|import)\b|^\s*(if|for|else)\b.*:\s*$/;

function statementsOf(code: string): Statement[] {
  const statements: Statement[] = [];
  for (const [index, text] of withoutWords(code).split("\n").entries()) {
    const depth = text.split(/[([{]/).length - text.split(/[)\]}]/).length;
    const last = statements[statements.length - 1];
    const continues = last && (last.depth > 0 || last.text.endsWith("\\"));
    if (last && continues && !STARTS_A_STATEMENT.test(text)) {
      last.text += `\n${text.trimEnd()}`;
      last.depth += depth;
    } else if (text.trim()) {
      statements.push({ text: text.trimEnd(), line: index + 1, depth });
    }
  }
  return statements;
}

/** The first that matches is the slip. */
const PATTERNS: [SlipName, RegExp][] = [
  ["quotes", /[“”‘’−]/],
  ["comment", /^\s*\/[/*]/m],
  ["javascript", /^\s*(function|let|const|var) +\w|^\s*(if|else|while|for|def)\b.*\{$/],
  ["elseIf", /^\s*(else +if|elseif|elsif)\b/],
  ["elseCondition", /^\s*else +[^\s:][^:]*:/],
  ["match", /^\s*(match|switch)\b *[^=.\s].*[:{]$/],
  ["logic", /&&|\|\||!(?!=)/],
  ["increment", /\w(\+\+|--);?$/],
  [
    "equals",
    /===|!==|=[<>]|^\s*(if|elif|while|return)\b(?:[^(:]|\((?![^)]*\w=\S))*?[^<>=!:]=(?!=)/,
  ],
  ["star", /(?:\[|[^\w)\]]\(|= |return )(?:[^()[\]]*, *)?\*\w/],
  ["print", /^\s*print +[^(\s=]/],
  ["unfinished", /(\b(and|or|not)|[-+*/<>=])$/],
];

function withoutBrackets(text: string): string {
  const shorter = text.replace(/[([{][^()[\]{}]*[)\]}]/g, "");
  return shorter === text ? text : withoutBrackets(shorter);
}

function slipIn({ text, line, depth }: Statement): Slip | undefined {
  for (const [name, pattern] of /^from\b/.test(text) ? [] : PATTERNS) {
    const found = pattern.exec(text);
    const before = found && text.slice(0, found.index + found[0].length);
    if (before) return { name, line: line + before.split("\n").length - 1 };
  }
  if (depth !== 0) return { name: depth > 0 ? "unclosed" : "unopened", line };
  const opens = /^\s*(if|elif|else|for|while|def|class|try|except)\b/.test(text);
  return opens && !withoutBrackets(text).includes(":") ? { name: "colon", line } : undefined;
}

export function firstSlip(code: string): Slip | undefined {
  /** The blocks that are open, each with its indent. */
  const blocks = [{ indent: "", inFunction: false }];
  let opener: Statement | undefined;
  for (const statement of statementsOf(code)) {
    const { text, line } = statement;
    const indent = /^\s*/.exec(text)?.[0] ?? "";
    const block = blocks[blocks.length - 1] ?? { indent: "", inFunction: false };
    const deeper = indent.length > block.indent.length;
    if (!indent.startsWith(block.indent) && !block.indent.startsWith(indent))
      return { name: "tabs", line };
    if (opener && !deeper) return { name: "unindented", line };
    if (!opener && deeper) return { name: "overindented", line };
    const inFunction = block.inFunction || /^\s*def\b/.test(opener?.text ?? "");
    const level = blocks.findIndex((one) => one.indent === indent);
    if (deeper) blocks.push({ indent, inFunction });
    else if (level < 0) return { name: "dedent", line };
    else blocks.length = level + 1;
    if (/^\s*return\b/.test(text) && !blocks[blocks.length - 1]?.inFunction)
      return { name: "outside", line };
    const slip = slipIn(statement);
    if (slip) return slip;
    opener = text.endsWith(":") ? statement : undefined;
  }
  return opener && { name: "unindented", line: opener.line + 1 };
}
