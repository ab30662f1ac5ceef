/** Collects the English of every message: from TypeScript, HTML, the built-in lessons, C, and the listings' comments. */
import { type DefaultTreeAdapterTypes as Html, parse } from "parse5";
import { ts } from "ts-morph";
import { FORMS } from "../src/base/catalogue";
import { commentsIn } from "../src/base/comments";
import { messageIn, SAID_ATTRIBUTES, staysAsItIs } from "../src/base/markup";
import { lessonFrom, reworded } from "../src/lessons/format";
import { readSource } from "./core-source";
import { makeParts } from "./make-parts";
import { cFiles, fileAt, filesIn, type SourceFile } from "./source-files";

/** By each message's English, with FORMS between a plural's two forms: where it is said. */
export type Messages = Map<string, string[]>;
type Found = [english: string, line?: number];

const lineAt = (text: string, index: number) => text.slice(0, index).split("\n").length;
const unwritten = ({ path, text }: SourceFile, index: number) =>
  new Error(`${path}:${lineAt(text, index)}: a message must be written out as a string literal`);

function inScript(file: SourceFile): Found[] {
  const source = ts.createSourceFile(file.path, file.text, ts.ScriptTarget.Latest);
  const found: Found[] = [];
  function visit(node: ts.Node): void {
    const name = ts.isCallExpression(node) && node.expression.getText(source);
    if (ts.isCallExpression(node) && (name === "t" || name === "tn")) {
      const forms = node.arguments.slice(0, name === "t" ? 1 : 2).map((form) => {
        if (!ts.isStringLiteralLike(form)) throw unwritten(file, form.end);
        return form.text;
      });
      found.push([forms.join(FORMS), lineAt(file.text, node.getStart(source))]);
    }
    ts.forEachChild(node, visit);
  }
  visit(source);
  return found;
}

function inMarkup({ text }: SourceFile): Found[] {
  function inside(node: Html.ChildNode): Found[] {
    const line = node.sourceCodeLocation?.startLine;
    if ("value" in node) return [[messageIn(node.value), line]];
    if (!("attrs" in node)) return [];
    const translate = node.attrs.find(({ name }) => name === "data-translate")?.value;
    if (staysAsItIs(node.tagName, translate)) return [];
    const said = node.attrs.filter(({ name }) => SAID_ATTRIBUTES.includes(name));
    return [
      ...said.map(({ value }): Found => [messageIn(value), line]),
      ...node.childNodes.flatMap(inside),
    ];
  }
  return parse(text, { sourceCodeLocationInfo: true }).childNodes.flatMap(inside);
}

function inLesson({ text }: SourceFile): Found[] {
  const found: Found[] = [];
  reworded(lessonFrom(text), (english) => {
    found.push([english]);
    return english;
  });
  return found;
}

const STRING = /"(?:[^"\\\n]|\\.)*"/g;
const STRINGS = `(?:[\\s\\\\]*${STRING.source})+[\\s\\\\]*`;
/** Comments, literals and the marks' own definitions are matched so as to be passed over. */
const C_MARK = new RegExp(
  `/\\*[^]*?\\*/|//.*|'(?:[^'\\\\]|\\\\.)+'|${STRING.source}|#define TN?\\(|` +
    `\\b(TN?)\\((?:(${STRINGS})(?:,(${STRINGS}))?\\))?`,
  "g",
);

/** JSON has all of C's escapes that a message needs, and throws on the others. */
const joined = (literals = "") =>
  (literals.match(STRING) ?? []).map((one) => JSON.parse(one.replace(/\\'/g, "'"))).join("");

function inC(file: SourceFile): Found[] {
  return [...file.text.matchAll(C_MARK)].flatMap(({ 1: mark, 2: one, 3: many, index }): Found[] => {
    if (!mark) return [];
    if (!one || (mark === "TN") !== Boolean(many)) throw unwritten(file, index);
    return [[many ? joined(one) + FORMS + joined(many) : joined(one), lineAt(file.text, index)]];
  });
}

function inStyle({ path, text }: SourceFile): Found[] {
  if (/[^-]content:[^;]*"[^"\n]*\p{L}{2}/u.test(text))
    throw new Error(`${path}: words in a style sheet cannot be translated; use attr()`);
  return [];
}

const READERS: Record<string, (file: SourceFile) => Found[]> = {
  ts: inScript,
  html: inMarkup,
  json: inLesson,
  css: inStyle,
  c: inC,
  h: inC,
};

export function messagesIn(files: SourceFile[]): Messages {
  const messages: Messages = new Map();
  for (const file of files) {
    for (const [english, line] of READERS[file.path.replace(/.*\./, "")]?.(file) ?? []) {
      const place = line ? `${file.path}:${line}` : file.path;
      if (english) messages.set(english, [...(messages.get(english) ?? []), place]);
    }
  }
  return messages;
}

export function allMessages(): Messages {
  const web = ["parts", "src", "lessons", "style"].flatMap((folder) =>
    filesIn(`web/${folder}`, /\.\w+$/),
  );
  const messages = messagesIn([fileAt("shell.html"), ...web, ...cFiles()]);
  for (const [listing, { functions, wrongTests }] of Object.entries(readSource())) {
    const listed = [...functions.map(({ lines }) => lines), ...Object.values(wrongTests)];
    for (const { words } of listed.flatMap((lines) => commentsIn(lines, listing === "python")))
      messages.set(words, [...(messages.get(words) ?? []), `listing:${listing}`]);
  }
  const { guide, starters } = makeParts();
  const comments = Object.entries(starters).flatMap(([name, code]) =>
    commentsIn(code.split("\n"), name.endsWith(".py")),
  );
  for (const { words } of [...guide, ...comments].filter((one) => one.words))
    messages.set(words, [...(messages.get(words) ?? []), "Make"]);
  return messages;
}
