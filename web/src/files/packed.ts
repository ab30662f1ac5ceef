/** A document inside a link: deflated, in base64url. */

import { deflateSync, Inflate, strToU8 } from "fflate";
import { fromBase64, toBase64 } from "../base/bytes";
import { t } from "../base/messages";
import { Refused } from "../base/refused";

const LARGEST_PACKED = 2 ** 20;
const TOO_LARGE = t("It passes the limit of 1 MiB of text.");
/** Deflate expands about a thousandfold at most, so no piece adds much past the limit. */
const PIECE = 256;

export function pack(text: string): string {
  const bytes = strToU8(text);
  if (bytes.length > LARGEST_PACKED) throw new Refused(TOO_LARGE);
  const digits = toBase64(deflateSync(bytes, { level: 9 }));
  return digits.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

export function unpack(digits: string): string {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  const inflater = new Inflate((piece, last) => {
    size += piece.length;
    if (size > LARGEST_PACKED) throw new Refused(TOO_LARGE);
    text += decoder.decode(piece, { stream: !last });
  });
  try {
    const bytes = fromBase64(digits.replace(/-/g, "+").replace(/_/g, "/"));
    for (let at = 0; at === 0 || at < bytes.length; at += PIECE) {
      inflater.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    }
  } catch (error) {
    throw error instanceof Refused
      ? error
      : new Refused(t("It is damaged. It may have been cut short."));
  }
  return text;
}
