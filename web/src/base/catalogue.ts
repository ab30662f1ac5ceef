/** The text in which a language's messages reach the page and C. src/base/language.h describes it. */

/** Between a message's plural forms, in English and in translation. */
export const FORMS = "\x1f";
/** Larger counts go by their last two digits. */
export const RULED_COUNTS = 200;

export interface Catalogue {
  /** A digit for each count: the index of its plural form. */
  rule: string;
  translations: Map<string, string>;
}

export function catalogueText({ rule, translations }: Catalogue): string {
  return [rule, ...[...translations].map((pair) => pair.join("\x1d"))].join("\x1e");
}

export function readCatalogue(text: string): Catalogue {
  const [rule = "", ...records] = text.split("\x1e");
  const pairs = records.map((record) => record.split("\x1d") as [string, string]);
  return { rule, translations: new Map(pairs) };
}

/** A message with no translation stays English. */
export function formFor({ rule, translations }: Catalogue, message: string, count: number): string {
  const size = Math.abs(count);
  const translation = translations.get(message);
  const index = translation ? rule[size < 100 ? size : 100 + (size % 100)] : size !== 1;
  return (translation ?? message).split(FORMS)[Number(index)] ?? "";
}
