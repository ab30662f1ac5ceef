/** gettext's PO files: the template that translators start from, and the checks on what they return. */
import { type GetTextTranslation, po } from "gettext-parser";
import { type Catalogue, FORMS, RULED_COUNTS } from "../src/base/catalogue";
import type { Messages } from "./extract";
import type { SourceFile } from "./source-files";

/** C takes a digit from 0 to 5 for each count. */
const MOST_FORMS = 6;

/** gettext knows a plural by its first form alone, so that cannot be another message too. */
function singulars(messages: Messages): Map<string, string> {
  const found = new Map<string, string>();
  for (const [english, places] of messages) {
    const [one = ""] = english.split(FORMS);
    if (found.has(one)) throw new Error(`${places[0]}: “${one}” has another plural elsewhere`);
    found.set(one, english);
  }
  return found;
}

export function template(messages: Messages): Buffer {
  const entries = [...singulars(messages)].map(([msgid, english]): [string, GetTextTranslation] => {
    const many = english.split(FORMS)[1];
    const comments = { reference: [...new Set(messages.get(english))].join("\n") };
    return [msgid, { msgid, msgid_plural: many, msgstr: many ? ["", ""] : [""], comments }];
  });
  const headers = {
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
  };
  return po.compile({
    charset: "utf-8",
    headers,
    translations: { "": Object.fromEntries(entries) },
  });
}

/** The header's rule is an expression of C, which means the same in JavaScript. */
function pluralRule(path: string, header = ""): { forms: number; rule: string } {
  const [, count, expression] =
    /nplurals=\s*(\d);\s*plural=([n\d\s%<>=!&|?:()]+);?$/.exec(header) ?? [];
  const [forms, choose] = [
    Number(count),
    new Function("n", `return Number(${expression ?? "NaN"})`),
  ];
  const digits: number[] = Array.from({ length: RULED_COUNTS }, (_, n) => choose(n));
  if (!(forms <= MOST_FORMS && digits.every((digit) => digit < forms)))
    throw new Error(`${path}: its Plural-Forms header is missing or wrong`);
  return { forms, rule: digits.join("") };
}

const placesIn = (text: string) => new Set(text.match(/\{[^{}]*\}|[{}]/g));
/** Each mark's ink, once for each time that it is used. An unclosed one is not a mark. */
const marksIn = (text: string) =>
  [...text.matchAll(/\[(\w+):[^[\]]*\]/g)]
    .map(([, ink]) => ink)
    .sort()
    .join();

function faultIn(english: string, forms: string[]): string | undefined {
  const originals = english.split(FORMS);
  const plural = originals.length > 1;
  const known = placesIn(english + (plural ? "{count}" : ""));
  // A form may say its count in a word, or leave out what one of the English forms does.
  const needed = [...known].filter(
    (place) => originals.every((one) => one.includes(place)) && !(plural && place === "{count}"),
  );
  for (const form of forms) {
    const strange = [...placesIn(form)].find((place) => !known.has(place));
    const lost = needed.find((place) => !form.includes(place));
    if (strange) return `has no place ${strange}`;
    if (lost) return `has lost its place ${lost}`;
    if (!originals.map(marksIn).includes(marksIn(form))) return "has other marks of ink";
    if ([...form].some((sign) => sign < " " && sign !== "\n")) return "has a control character";
  }
  return undefined;
}

/**
 * Leaves out a message that is missing, fuzzy or short of a form, so the page says it in English.
 * Throws if a translation has other places or marks than its message.
 */
export function catalogueOf({ path, text }: SourceFile, messages: Messages): Catalogue {
  const { headers, translations: contexts } = po.parse(text);
  const { forms, rule } = pluralRule(path, headers?.["Plural-Forms"]);
  const translations = new Map<string, string>();
  const faults: string[] = [];
  for (const [one, english] of singulars(messages)) {
    const entry = contexts[""]?.[one];
    const current =
      entry?.msgid_plural === english.split(FORMS)[1] && !entry?.comments?.flag?.includes("fuzzy");
    const said = (current && entry?.msgstr) || [];
    if (said.length !== (english.includes(FORMS) ? forms : 1) || said.includes("")) continue;
    const fault = faultIn(english, said);
    if (fault) faults.push(`${path}: “${one}” ${fault}`);
    translations.set(english, said.join(FORMS));
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return { rule, translations };
}

/** Each message that a catalogue leaves in English, after the first place where it is said. */
export function untranslated({ translations }: Catalogue, messages: Messages): string[] {
  return [...messages]
    .filter(([english]) => !translations.has(english))
    .map(([english, [place]]) => `${place}: “${english.split(FORMS)[0]}”`);
}

/** The name that browsers have for a catalogue's language: pt-BR for pt_BR.po. */
export function languageOf({ path }: Pick<SourceFile, "path">): string {
  try {
    return new Intl.Locale(path.replace(/^.*\/|[.@][^/]*$/g, "").replace(/_/g, "-")).baseName;
  } catch {
    throw new Error(`${path}: name it by its language's code, as in es.po or pt_BR.po`);
  }
}
