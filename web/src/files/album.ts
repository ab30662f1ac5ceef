/** The pictures that have been opened in this tab, in the form that a scene file stores. */
import { fromBase64, toBase64 } from "../bytes";
import type { Engine, Picture } from "../engine";
import { forget, store, stored } from "../storage";
import { LARGEST } from "./decode";

export interface SavedPicture {
  name: string;
  w: number;
  h: number;
  /** Base64. Raw pixels, so that no decoder or canvas can change them. */
  rgba: string;
}

function save({ name, w, h, rgba }: Picture): SavedPicture {
  return { name, w, h, rgba: toBase64(rgba) };
}

export function restore(saved: unknown): Picture | undefined {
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

export interface Album {
  add(picture: Picture): string;
  picturesOf(sceneText: string): SavedPicture[];
}

export function openAlbum(engine: Engine): Album {
  const pictures = new Map<string, Picture>();
  let storedIds = stored("pictures")?.split(" ") ?? [];
  for (const id of storedIds) {
    const picture = restore(JSON.parse(stored(`picture ${id}`) ?? "null"));
    if (picture) pictures.set(engine.keep(picture), picture);
  }

  /** When storage is full the oldest pictures go. Their masks stay, in the scenes' text. */
  function storeForReload(id: string, picture: Picture): void {
    const text = JSON.stringify(save(picture));
    // The padding leaves room for those texts, which matter more.
    const fits = () => store(`picture ${id}`, text) && store("padding", " ".repeat(500_000));
    storedIds = storedIds.filter((other) => other !== id);
    while (!fits() && storedIds.length > 0) forget(`picture ${storedIds.shift()}`);
    forget("padding");
    storedIds.push(id);
    store("pictures", storedIds.join(" "));
  }

  return {
    add(picture) {
      const id = engine.keep(picture);
      pictures.set(id, picture);
      storeForReload(id, picture);
      return id;
    },
    picturesOf: (sceneText) =>
      [...pictures]
        .filter(([id]) => sceneText.includes(`.picture=${id}`))
        .map(([, picture]) => save(picture)),
  };
}
