/**
 * What the page says, in its language. The build collects the English of every `t` and `tn`, so it
 * must be written out there. Each is a whole sentence or label, and {name} is a place for a value.
 */
import { FORMS, formFor, readCatalogue } from "./catalogue";
import { CATALOGUE_TEXT, LANGUAGE } from "./language";

type PlacesOf<English extends string> = English extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PlacesOf<Rest>
  : never;
type Values<English extends string> = Record<PlacesOf<English>, string | number>;

const catalogue = readCatalogue(CATALOGUE_TEXT);

/** 12,345 */
export const grouped = (number: number) => number.toLocaleString(LANGUAGE);

/** For English that the build collects elsewhere: the markup's, and the built-in lessons'. */
export const translated = (english: string) => catalogue.translations.get(english) ?? english;

function filled(message: string, values: Record<string, string | number> = {}): string {
  return message.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

export function t<English extends string>(
  english: English,
  ...[values]: [PlacesOf<English>] extends [never] ? [] : [values: Values<English>]
): string {
  return filled(translated(english), values);
}

/** {count} chooses the form, by the language's rule. */
export function tn<One extends string, Many extends string>(
  one: One,
  many: Many,
  values: Values<One | Many> & { count: number },
): string {
  const form = formFor(catalogue, one + FORMS + many, values.count);
  return filled(form, { ...values, count: grouped(values.count) });
}

/** Whole sentences, one after another. */
export const sentences = (...all: (string | false | undefined)[]) => all.filter(Boolean).join(" ");
