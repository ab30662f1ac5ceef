/** Getting at a file's bytes and text, however it was saved. */
import { t } from "../base/messages";
import { Refused } from "../base/refused";

const MIB = 2 ** 20;
export const LARGEST_FILE = 32 * MIB;
/** A scene or lesson file holds raw pixels: 1.6 MB of base64 for each of up to 200 pictures. */
export const LARGEST_DOCUMENT = 384 * MIB;
const LONGEST_NAME_SHOWN = 40;
/** The bytes of byte-order marks and of spaces, in UTF-8 and UTF-16. */
const UNSEEN = [0xef, 0xbb, 0xbf, 0xff, 0xfe, 0xc2, 0xa0, 0, 9, 10, 13, 32];

export async function bytesOf(file: Blob, largest = LARGEST_FILE): Promise<ArrayBuffer> {
  if (file.size > largest)
    throw new Refused(t("It passes the limit of {size} MiB for a file.", { size: largest / MIB }));
  if (file.size === 0) throw new Refused(t("It is empty."));
  return file.arrayBuffer().catch(() => Promise.reject(new Refused(t("It could not be read."))));
}

/** Whether the first sign that a reader would see is this ASCII one. Nothing is decoded. */
export function opensWith(bytes: ArrayBuffer, sign: string): boolean {
  return new Uint8Array(bytes).find((byte) => !UNSEEN.includes(byte)) === sign.charCodeAt(0);
}

/** UTF-8, or what Notepad calls Unicode. A byte-order mark goes, and every line ends in \n. */
export function decoded(bytes: ArrayBuffer | Uint8Array, options?: TextDecoderOptions): string {
  const mark = new Uint8Array(bytes.slice(0, 2)).join();
  const encoding = mark === "255,254" ? "utf-16le" : mark === "254,255" ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, options).decode(bytes).replace(/\r\n?/g, "\n");
}

/** The same, for text in which no letter may be lost. */
export function textOf(bytes: ArrayBuffer | Uint8Array): string {
  const wrong = new Refused(t("It is not UTF-8 text. Save it again with the encoding UTF-8."));
  let text: string;
  try {
    text = decoded(bytes, { fatal: true });
  } catch (error) {
    throw error instanceof TypeError ? wrong : error;
  }
  // UTF-16 with no mark passes for UTF-8 with a zero after each letter.
  if (text.includes("\0")) throw wrong;
  return text;
}

export function nameOf({ name }: File): string {
  return name.length > LONGEST_NAME_SHOWN ? `${name.slice(0, LONGEST_NAME_SHOWN)}…` : name;
}

export function onChoice(input: HTMLInputElement, take: (files: File[]) => void): void {
  input.onchange = () => {
    take([...(input.files ?? [])]);
    input.value = ""; // so that the same file can be chosen again
  };
}
