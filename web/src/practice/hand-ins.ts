/** The files in which a class's codes arrive: text, web pages, and a course site's ZIP of them. */

import { unzipSync } from "fflate";
import { t } from "../base/messages";
import { fileRefusal, Refused } from "../base/refused";
import { bytesOf, LARGEST_FILE, textOf } from "../files/reading";

export interface HandIn {
  /** With its folder in the ZIP, since that is what Moodle names after the student. Empty if pasted. */
  file: string;
  text: string;
  /** Why there is no text, as a sentence. */
  refusal?: string;
}

const BLOCKS = /^(p|div|br|li|tr|h\d|pre|blockquote|table)$/;
const CLUTTER = /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/;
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

const refused = (file: string, error: unknown): HandIn => ({
  file,
  text: "",
  refusal: fileRefusal(file, error),
});

function handIn(file: string, bytes: ArrayBuffer | Uint8Array): HandIn {
  try {
    const text = textOf(bytes);
    if (!isWebPage(file)) return { file, text };
    const { body } = new DOMParser().parseFromString(text, "text/html");
    return {
      file,
      text: wordsOf(body)
        .replace(/\n[ \n]*/g, "\n")
        .trim(),
    };
  } catch (error) {
    return refused(file, error);
  }
}

function unzipped(bytes: Uint8Array): HandIn[] {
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
  if (handIns.length === 0) throw new Refused(t("It is a ZIP with no files in it."));
  return handIns;
}

export async function handInsOf(file: File): Promise<HandIn[]> {
  try {
    const bytes = new Uint8Array(await bytesOf(file));
    const isZip = ["80,75,3,4", "80,75,5,6"].includes(bytes.subarray(0, 4).join());
    return isZip ? unzipped(bytes) : [handIn(file.name, bytes)];
  } catch (error) {
    return [refused(file.name, error)];
  }
}
