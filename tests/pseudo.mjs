/** A made-up language, longer than English and with none of its letters, as a translator's PO file. */
import { po } from "gettext-parser";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþʠŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/** Its vowels are doubled, and its brackets show whether all of it is there. */
export function pseudo(english) {
  const accented = (letter) => ACCENTED[PLAIN.indexOf(letter)].repeat(/[aeiou]/.test(letter) + 1);
  const said = english.replace(/\{[^{}]*\}|\[\w+:|[a-z]/gi, (one) =>
    one.length > 1 ? one : accented(one),
  );
  return `‹${said}›`;
}

/** It has Polish's three plural forms, and the third ends in ³. */
export function pseudoCatalogue(template, change = () => {}) {
  const catalogue = po.parse(template);
  catalogue.headers["Plural-Forms"] =
    "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);";
  const entries = catalogue.translations[""];
  for (const entry of Object.values(entries).filter(({ msgid }) => msgid)) {
    const { msgid: one, msgid_plural: many } = entry;
    entry.msgstr = (many ? [one, many, `${many}³`] : [one]).map(pseudo);
  }
  change(entries);
  return String(po.compile(catalogue));
}
