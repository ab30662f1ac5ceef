/** Pictures in the form that a scene or lesson file stores. */

import { fromBase64, toBase64 } from "../base/bytes";
import { t, tn } from "../base/messages";
import { Refused } from "../base/refused";
import type { Picture } from "../bridge/engine";
import type { SavedPicture } from "../bridge/page";
import { LARGEST } from "./decode";

/** Two for each scene of the longest lesson. */
export const MOST_PICTURES = 200;

export function savedPicture({ name, w, h, rgba }: Picture): SavedPicture {
  return { name, w, h, rgba: toBase64(rgba) };
}

export function restoredPicture(saved: unknown): Picture | undefined {
  try {
    const { name, w, h, rgba } = saved as SavedPicture;
    const fits = (side: number, most: number) => Number.isInteger(side) && side > 0 && side <= most;
    if (typeof name !== "string" || !fits(w, LARGEST.w) || !fits(h, LARGEST.h)) return undefined;
    const bytes = fromBase64(rgba);
    if (bytes.length !== w * h * 4) return undefined;
    return { name: name.slice(0, 255), w, h, rgba: bytes };
  } catch {
    return undefined;
  }
}

/** The `pictures` member of a file. */
export function readPictures(saved: unknown = []): Picture[] {
  if (!Array.isArray(saved)) throw new Refused(t("It is damaged: its pictures are not a list."));
  if (saved.length > MOST_PICTURES)
    throw new Refused(
      tn("It passes the limit of {count} picture.", "It passes the limit of {count} pictures.", {
        count: MOST_PICTURES,
      }),
    );
  return saved.map((one, index) => {
    const picture = restoredPicture(one);
    if (!picture)
      throw new Refused(
        t("It is damaged: its picture {number} cannot be read.", { number: index + 1 }),
      );
    return picture;
  });
}
