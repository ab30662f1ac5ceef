/** Getting at a file's bytes and text, however it was saved. */
import { Refused } from "./refused";

const LARGEST_FILE = 32 * 2 ** 20;
const LONGEST_NAME_SHOWN = 40;

export async function bytesOf(file: File): Promise<ArrayBuffer> {
  if (file.size > LARGEST_FILE) throw new Refused("passes the limit of 32 MiB for a file.");
  if (file.size === 0) throw new Refused("is empty.");
  return file.arrayBuffer().catch(() => Promise.reject(new Refused("could not be read.")));
}

/** UTF-8, or what Notepad calls Unicode. A byte-order mark goes, and every line ends in \n. */
export function textOf(bytes: ArrayBuffer): string {
  const mark = new Uint8Array(bytes.slice(0, 2)).join();
  const encoding = mark === "255,254" ? "utf-16le" : mark === "254,255" ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
}

export function nameOf({ name }: File): string {
  return `“${name.length > LONGEST_NAME_SHOWN ? `${name.slice(0, LONGEST_NAME_SHOWN)}…` : name}”`;
}

export function onChoice(input: HTMLInputElement, take: (files: File[]) => void): void {
  input.onchange = () => {
    take([...(input.files ?? [])]);
    input.value = ""; // so that the same file can be chosen again
  };
}
