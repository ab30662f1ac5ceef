/** A Python traceback, in plain words. */

import { sentences, t } from "../base/messages";
import type { Slip, SlipName } from "../worker/protocol";
import { type Fault, stoppedWith } from "./faults";

const lacks = (feature: string, instead: string) =>
  sentences(t("This is MicroPython, which has no {feature}.", { feature }), instead);

const SLIPS: Record<SlipName, string> = {
  unindented: t("This line is not indented. After a colon, go in by four more spaces."),
  overindented: t("This line is indented too far. Line it up with the one above."),
  dedent: t("This line does not line up with any line above it. Use four spaces for each level."),
  tabs: t("This line mixes tabs and spaces with the lines above. Use four spaces for each level."),
  outside: t("This return is outside the function. Indent it by four spaces."),
  elseIf: t("Python writes else if as elif."),
  elseCondition: t("else takes no condition. Write elif, or else alone."),
  match: lacks("match", t("Write if, elif and else.")),
  star: lacks("[*a, b]", t("Join lists with +, as in list(a) + [b].")),
  logic: t("Python writes and, or and not, in place of &&, || and !."),
  equals: t("To compare, write ==, !=, <= or >=. One = sets a name."),
  increment: t("Python has no ++ or --. Write n += 1, or n -= 1."),
  javascript: t(
    "This looks like JavaScript. Python has def, a colon and an indent, and no braces.",
  ),
  comment: t("A comment in Python starts with #."),
  quotes: t("This line has a sign from a word processor. Type its quotes and minus signs again."),
  print: t("print needs brackets, as in print(a.x)."),
  colon: t("This line needs a colon at its end."),
  unclosed: t("A bracket that opens on this line is never closed."),
  unopened: t("This line closes a bracket that was not opened."),
  unfinished: t("This line stops half way. To go on over several lines, put it all in brackets."),
};

function nameWords(name: string): string {
  if (/^(true|false)$/.test(name)) return t("Python writes True and False with a capital.");
  if (name === "math" || name === "Math") return t("Write import math at the top, and use math.");
  if (/^(sqrt|hypot|dist|floor|ceil|sin|cos|atan2|pi)$/.test(name))
    return t("Write import math at the top, and then math.{name}.", { name });
  return t("Python does not know the name “{name}”. Is it spelled as where it was set?", { name });
}

const WRITE_IT_OUT = t("Write it out with a loop, or with if and arithmetic.");

function attributeWords(owner: string, name: string): string {
  if (/^(collide|clip|contains|clamp|union)/.test(name))
    return t("pygame’s {name} is not here, since the task is to write such a test.", { name });
  if (/^(module|str|int|float|list|tuple|OrderedDict|dict|defaultdict|set)$/.test(owner))
    return t(
      "There is no “{name}” there. If it is spelled right, MicroPython lacks it: write it out with a loop, or with if and arithmetic.",
      { name },
    );
  return t("There is no “{name}” there. The comment at the top lists what it is given.", { name });
}

function importWords(name: string): string {
  if (/^(pygame|pgzero|collide)/.test(name))
    return t("There is no module “{name}” here. A rect already has pygame’s edges and corners.", {
      name,
    });
  if (/^(numpy|fractions|decimal|statistics)/.test(name))
    return lacks(name, t("Use plain numbers, and math."));
  if (/^(typing\.|enum)/.test(name)) return lacks(name, t("Use a tuple, a string or a dataclass."));
  return t("MicroPython cannot import “{name}”. Check the spelling, or write it out yourself.", {
    name,
  });
}

/** By MicroPython's own message. Each is given that message's groups. */
const ERRORS: [RegExp, (...groups: string[]) => string][] = [
  [/^NameError.*'(\w+)'/, nameWords],
  [/^NameError/, () => t("A name is used before it has been given a value.")],
  [/^AttributeError.*'(\w+)'.* has no attribute '(\w+)'/, attributeWords],
  [/^ImportError.*?([\w.]+)'?$/, importWords],
  [/^ZeroDivisionError/, () => t("It divided by zero.")],
  [/^IndexError/, () => t("It read past the end of a list.")],
  [/^KeyError: (.*)/, (key) => t("That dict has no key {key}.", { key })],
  [
    /math domain/,
    () => t("math was given a number out of range, such as a negative one for sqrt."),
  ],
  [
    /__i?add__: ('str', '\w+'|'\w+', 'str')/,
    () => t('Text and a number cannot be added. Write print("x is", a.x), or str(a.x).'),
  ],
  [
    /unsupported type.*'NoneType'/,
    () => t("One of these values is None. Does a function that it calls lack a return?"),
  ],
  [
    /'(Rect|Circle|Segment|Sprite|Tiles)' object (isn't subscriptable|doesn't support item)/,
    () => t('A shape is not a dict or a list. Write a.x, not a["x"].'),
  ],
  [
    /'(int|float|tuple)' object isn't callable/,
    () => t("A number is followed by a bracket. Leave out the (), or write * to multiply."),
  ],
  [
    /can't convert float to int|indices must be integers, not float/,
    () => t("This needs a whole number. Divide with //, which rounds down, or use int()."),
  ],
  [
    /positional argument|missing required/,
    () => t("A function is called with another number of values than it takes."),
  ],
  [/values to unpack/, () => t("There are more names than values here, or fewer.")],
  [/slices with step/, () => lacks("(a, b)[::-1]", t("Make it a list first, with list()."))],
  [/keyword argument/, () => t("That function takes no value by that name, in MicroPython.")],
  [/^NotImplementedError: (.*)/, (what) => lacks(`“${what}”`, WRITE_IT_OUT)],
  [/^SyntaxError: \*x/, () => SLIPS.star],
  [/^(Syntax|Indentation)Error/, () => t("Python cannot read this line, or the one just above.")],
];

export function pythonFault(traceback: string, slip?: Slip): Fault {
  if (slip) return { line: slip.line, trouble: SLIPS[slip.name] };
  const line =
    Number([...traceback.matchAll(/File "student", line (\d+)/g)].pop()?.[1]) || undefined;
  const error = traceback.trim().split("\n").pop()?.slice(0, 200) ?? "";
  for (const [pattern, words] of ERRORS) {
    const found = pattern.exec(error);
    if (found) return { line, trouble: words(...found.slice(1)), error };
  }
  return { line, trouble: stoppedWith(error), error };
}
