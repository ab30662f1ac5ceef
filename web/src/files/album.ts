/** The pictures that have been opened in this tab, in the form that a scene file stores. */
import { fromBase64, toBase64 } from "../bytes";
import type { Engine, Picture } from "../engine";
import { inTab, storedJson } from "../storage";
import { LARGEST } from "./decode";
import { Refused } from "./refused";

export interface SavedPicture {
  name: string;
  w: number;
  h: number;
  /** Base64. Raw pixels, so that no decoder or canvas can change them. */
  rgba: string;
}

const MOST_PICTURES = 32;

function save({ name, w, h, rgba }: Picture): SavedPicture {
  return { name, w, h, rgba: toBase64(rgba) };
}

function restore(saved: unknown): Picture | undefined {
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
  if (!Array.isArray(saved)) throw new Refused("is damaged: its pictures are not a list.");
  if (saved.length > MOST_PICTURES)
    throw new Refused(`passes the limit of ${MOST_PICTURES} pictures.`);
  return saved.map((one, index) => {
    const picture = restore(one);
    if (!picture) throw new Refused(`is damaged: its picture ${index + 1} cannot be read.`);
    return picture;
  });
}

export interface Album {
  add(picture: Picture): string;
  picturesOf(sceneText: string): SavedPicture[];
}

export function openAlbum(engine: Engine): Album {
  const pictures = new Map<string, Picture>();
  let storedIds = inTab.get("pictures")?.split(" ") ?? [];
  for (const id of storedIds) {
    const picture = restore(storedJson(inTab, `picture ${id}`));
    if (picture) pictures.set(engine.keep(picture), picture);
  }

  /** When storage is full the oldest pictures go. Their masks stay, in the scenes' text. */
  function storeForReload(id: string, picture: Picture): void {
    const text = JSON.stringify(save(picture));
    // The padding leaves room for those texts, which matter more.
    const fits = () =>
      inTab.set(`picture ${id}`, text) && inTab.set("padding", " ".repeat(500_000));
    storedIds = storedIds.filter((other) => other !== id);
    while (!fits() && storedIds.length > 0) inTab.forget(`picture ${storedIds.shift()}`);
    inTab.forget("padding");
    storedIds.push(id);
    inTab.set("pictures", storedIds.join(" "));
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
        .slice(0, MOST_PICTURES)
        .map(([, picture]) => save(picture)),
  };
}
