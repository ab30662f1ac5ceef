/** What stops a game, in words. What a game shares with Write it is said as it is there. */
import { sentences, t } from "../base/messages";
import type { Game } from "../kept/games";
import type { Fault } from "../practice/faults";
import { libraryNames, type MakeParts } from "./parts";

type Names = Pick<MakeParts, "offered" | "real" | "guide">;

/** The library's name that differs from this one only in capitals and underscores. */
function libraryName(name: string, { guide }: Names): string | undefined {
  const plain = (one: string) => one.toLowerCase().replace(/_/g, "");
  return libraryNames(guide).find((one) => plain(one) === plain(name));
}

function notInLibrary(name: string, _: unknown, names: Names): string {
  const meant = libraryName(name, names);
  return meant
    ? t("collide has no “{name}”. Write collide.{meant}.", { name, meant })
    : t("collide has no “{name}”. Help lists every name.", { name });
}

const toolOf = (language: Game["language"]) => (language === "js" ? "p5" : "Pygame Zero");

export const TOO_MUCH = t(
  "This frame paints the screen over more than 100 times, which would stall the page. Draw fewer large shapes.",
);

function lacks(name: string, language: Game["language"]): string {
  return t(
    "This page has no {name}. If {tool} has it, download the game to use it. Help lists what is here.",
    { name, tool: toolOf(language) },
  );
}

function unknownName(name: string, language: Game["language"], names: Names): string | undefined {
  const { offered, real } = names;
  if (name === "collide") return t("Write import collide at the top.");
  if (language === "python" && /^(pygame|random)$/.test(name))
    return t("Write import {name} at the top.", { name });
  if (language === "js" ? offered.js.includes(name) : name === "screen")
    return t("{name} is there only once the game has started. Use it inside a function.", { name });
  if (real[language].includes(name)) return lacks(name, language);
  return /^[A-Z]|_/.test(name) && libraryName(name, names) === name
    ? t("It belongs to the library, so write collide.{name}.", { name })
    : undefined;
}

type Words = (found: string, language: Game["language"], names: Names) => string | undefined;

/** By the error's own text. The worker's are keys, with no words. */
const ERRORS: [RegExp, Words][] = [
  [/: lacks: (.*)/, lacks],
  [/: limit: marks/, () => t("This frame draws more than the limit of 5,000 shapes.")],
  [/: limit: texts/, () => t("This frame draws more than the limit of 200 texts.")],
  [/: limit: screen/, () => t("The width and the height must be whole numbers from 1 to 2,048.")],
  [
    /: colour: (.*)/,
    (name) =>
      t(
        'There is no colour “{name}”. Use a name such as "red", or red, green and blue from 0 to 255.',
        { name },
      ),
  ],
  [
    /: picture: (.*)/,
    (name) => t("There is no picture “{name}”. Pictures lists their names.", { name }),
  ],
  [
    /: key: (.*)/,
    (name) =>
      t("There is no key “{name}” here. Use the arrows, space, a letter, or k_1 for a digit.", {
        name,
      }),
  ],
  [
    /: hook: (.*)/,
    (hook) => t("This function can take only these, by these names: {hook}.", { hook }),
  ],
  [
    /: not a rect/,
    () => t("Pygame Zero draws only its own Rect. Write Rect(wall), or Rect(x, y, w, h)."),
  ],
  [
    /: not text/,
    () => t("This needs text and a place, as in screen.draw.text(str(score), (10, 10))."),
  ],
  [/: not a function/, () => t("Give the clock the function’s name, with no brackets after it.")],
  [/: turned mask/, () => t("In this page, a mask can be made only of a picture that is upright.")],
  [
    /: (unloaded|preload)$/,
    () => t('Load a picture in async function setup(), with await loadImage("ship.png").'),
  ],
  [/: keycode/, () => t('Name the key, as in keyIsDown("a") or keyIsDown(LEFT_ARROW).')],
  [
    /^NameError: local variable/,
    () =>
      t(
        "This changes a name from outside the function, so it needs global at the top of the function, as in global score.",
      ),
  ],
  [/^NameError: name '(\w+)'/, unknownName],
  [/^ReferenceError: (?:Can't find variable: )?(\w+)(?: is not defined)?$/, unknownName],
  [/^ImportError.*?'((?:pgzero|pygame)[\w.]*)'/, lacks],
  [/^AttributeError.*'collide'.* attribute '(\w+)'/, notInLibrary],
  [
    /^TypeError: 'bool' object isn't iterable/,
    () => t("True or False is not a list. collide.hit says whether, and collide.hits says which."),
  ],
  [
    /^TypeError: '\w*Level' object isn't iterable/,
    () => t("A Level is not a list. Its find() gives a list of its solid tiles."),
  ],
  [
    /positional argument|missing required/,
    () =>
      t(
        "A function on this line is given too many values, or too few. Help shows how each is called.",
      ),
  ],
  [
    /^AttributeError: '(?:Rect|Actor)'.* attribute '(\w+)'/,
    (name) =>
      t(
        "A Rect or an Actor has no “{name}” in this page. Is it spelled right, and has it been set?",
        { name },
      ),
  ],
  [
    /^AttributeError: (?:type object )?'(?!str|int|float|list|tuple|OrderedDict|set)\w+'.* attribute '(\w+)'/,
    (name) => t("It has no “{name}”. Is it spelled right, and has it been set?", { name }),
  ],
];

export function inGameWords(fault: Fault, language: Game["language"], names: Names): Fault {
  for (const [pattern, words] of ERRORS) {
    const found = pattern.exec(fault.error ?? "");
    const trouble = found && words(found[1] ?? "", language, names);
    if (trouble) return { ...fault, trouble };
  }
  return fault;
}

export const faultWords = ({ trouble, line }: Fault) =>
  sentences(Boolean(line) && t("Line {line}:", { line: line ?? 0 }), trouble);
