/** The files in which a class's codes arrive: text, web pages, and a course site's ZIP of them. */

import { unzipSync } from "fflate";
import { t } from "../base/messages";
import { fileRefusal, Refused } from "../base/refused";
import { bytesOf, decoded, LARGEST_DOCUMENT, LARGEST_FILE } from "../files/reading";

export interface HandIn {
  /** With its folder in the ZIP, since that is what Moodle names after the student. Empty if pasted. */
  file: string;
  text: string;
  /** Why there is no text, as a sentence. */
  refusal?: string;
}

const BLOCKS = /^(p|div|br|li|tr|h\d|pre|blockquote|table)$/;
const CLUTTER = /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/;
/** These are never unpacked, so their size does not count. */
const NOT_TEXT =
  /\.(jpe?g|png|gif|bmp|webp|hei[cf]|tiff?|mov|mp[34]|m4a|webm|pdf|(doc|xls|ppt)x?|od[tsp]|pages|zip)$/i;
const OFFICE_PARTS = ["[Content_Types].xml", "mimetype"];

export const isWebPage = (file: string) => /\.html?$/i.test(file);

/** What a page shows: a line for each paragraph or table row, and a tab between cells. */
function wordsOf(node: Node, keepsLines = false): string {
  if (node instanceof Text) return keepsLines ? node.data : node.data.replace(/\s+/g, " ");
  if (!(node instanceof Element) || node.matches("script, style")) return "";
  const inner = [...node.childNodes]
    .map((child) => wordsOf(child, keepsLines || node.localName === "pre"))
    .join("");
  if (node.matches("td, th")) return `${inner.replace(/\s+/g, " ")}\t`;
  return BLOCKS.test(node.localName) ? `\n${inner}\n` : inner;
}

const passedOver = (file: string): HandIn => ({
  file,
  text: "",
  refusal: t("“{file}” is not text, so it was passed over. If it shows a code, paste that here.", {
    file,
  }),
});

/** Codes are ASCII and carry their names, so other letters may be lost. */
function handIn(file: string, bytes: Uint8Array): HandIn {
  const text = decoded(bytes);
  if (text.includes("\0")) return passedOver(file);
  if (!isWebPage(file)) return { file, text };
  const { body } = new DOMParser().parseFromString(text, "text/html");
  return {
    file,
    text: wordsOf(body)
      .replace(/\n[ \n]*/g, "\n")
      .trim(),
  };
}

function unzipped(bytes: Uint8Array): HandIn[] {
  const others: HandIn[] = [];
  let room = LARGEST_FILE;
  let entries: Record<string, Uint8Array>;
  try {
    entries = unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        if (OFFICE_PARTS.includes(name))
          throw new Refused(
            t("It is a spreadsheet or a document. Save it as CSV or as plain text."),
          );
        if (CLUTTER.test(name)) return false;
        if (NOT_TEXT.test(name)) {
          others.push(passedOver(name));
          return false;
        }
        room -= Math.max(size, originalSize);
        if (room < 0) throw new Refused(t("It passes the limit of 32 MiB once it is unpacked."));
        return true;
      },
    });
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Refused(t("It is a ZIP that is damaged, cut short or locked with a password."));
  }
  const handIns = Object.entries(entries).map(([name, content]) => handIn(name, content));
  handIns.push(...others);
  if (handIns.length === 0) throw new Refused(t("It is a ZIP with no files in it."));
  return handIns;
}

export async function handInsOf(file: File): Promise<HandIn[]> {
  try {
    const start = new Uint8Array(await bytesOf(file.slice(0, 4)));
    const isZip = ["80,75,3,4", "80,75,5,6"].includes(start.join());
    const bytes = new Uint8Array(await bytesOf(file, isZip ? LARGEST_DOCUMENT : LARGEST_FILE));
    return isZip ? unzipped(bytes) : [handIn(file.name, bytes)];
  } catch (error) {
    return [{ file: file.name, text: "", refusal: fileRefusal(file.name, error) }];
  }
}
